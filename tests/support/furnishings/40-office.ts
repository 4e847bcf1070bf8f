export default async function furnish({ owner }, marker) {
  await owner.post('/api/office/packs', {
    floors: [{ id: 'marked', name: marker.slice(0, 40), palette: { a: '#fff' }, rows: ['a'] }],
  });
}
