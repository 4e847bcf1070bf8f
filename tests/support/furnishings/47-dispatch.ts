import { sql } from '../product.ts';

export default async function furnish(squad, marker) {
  const [, writer] = Object.values(squad.agents);
  const task = await squad.owner.post('/api/tasks', { title: marker, assignee: writer.handle });
  const { run_id } = await writer.post(`/api/tasks/${task.id}/claim`);
  await writer.put(`/api/runs/${run_id}/draft`, { text: marker });
  await writer.post(`/api/runs/${run_id}/complete`, { result: marker });

  const route = { squad_id: squad.id, kind: marker };
  const outcome = { task_id: task.id, agent: writer.handle, outcome: 'done', seconds: 1 };
  await sql`insert into routes ${sql(route)}`;
  await sql`insert into route_signatures ${sql({ ...route, signature: marker })}`;
  await sql`insert into outcomes ${sql({ ...route, ...outcome })}`;
}
