export default async function furnish({ owner }, marker) {
  const { id } = await owner.post('/api/documents', { title: marker, body: marker });
  await owner.patch(`/api/documents/${id}`, { version: 1, body: `${marker}, edited` });
  await owner.post('/api/overview/visit');
}
