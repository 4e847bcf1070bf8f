export default async function furnish(squad, marker) {
  const [, writer] = Object.values(squad.agents);
  await squad.owner.post('/api/tasks', {
    title: marker,
    assignee: writer.handle,
    priority: 'urgent',
  });
  const { run_id } = await writer.post('/api/runs/next');
  await writer.put(`/api/runs/${run_id}/draft`, { text: marker });
  await writer.post(`/api/runs/${run_id}/complete`, { result: marker });
}
