export default async function furnish(squad, marker) {
  await squad.owner.post('/api/invitations', { note: marker });
}
