export default async function furnish(squad, marker) {
  const [lead] = Object.values(squad.agents);
  await lead.post('/api/sessions', {
    provider: 'codex',
    session_id: marker,
    state: 'working',
    project: marker,
  });
}
