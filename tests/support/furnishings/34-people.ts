import { sql } from '../product.ts';

export default async function furnish(squad, marker) {
  await squad.owner.post('/api/invitations', { note: marker });
  await sql`insert into demos (squad_id, scenes_played) values (${squad.id}, ${[marker]})`;
}
