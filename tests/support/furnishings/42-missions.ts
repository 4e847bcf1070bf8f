export default async function furnish({ owner }, marker) {
  await owner.patch('/api/policy', { rules: [{ label: marker, action: 'hold' }] });
  const step = { title: marker, assignee: 'me', review: false };
  const mission = await owner.post('/api/missions', { title: marker, steps: [step, step] });
  await owner.patch(`/api/tasks/${mission.steps[0].task_id}`, { status: 'done' });
}
