import { sql } from '../product.ts';

export default async function furnish({ id, owner }, marker) {
  const routine = await owner.post('/api/routines', { task: { title: marker }, webhook: true });
  await owner.post(`/api/routines/${routine.id}/run`);
  // It is switched off, so its address is never called.
  const destination = await owner.post('/api/destinations', {
    kind: 'webhook',
    name: marker,
    url: 'https://hooks.example.com/',
    enabled: false,
  });
  await sql`
    insert into deliveries (squad_id, destination_id, event, title, body, path, data, status, next_attempt_at)
    values (${id}, ${destination.id}, 'test', ${marker}, '', '', '{}', 'sent', null)`;
  await sql`insert into budget_warnings values (${id}, '*', ${marker}, 1, now())`;
}
