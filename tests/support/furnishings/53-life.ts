import { asSystem } from '../life.ts';

export default async function furnish(squad, marker) {
  const [one, other] = Object.values(squad.agents);
  await squad.owner.post('/api/memories', { agent: one.handle, text: marker });
  await squad.owner.patch(`/api/relationships/${one.handle}/${other.handle}`, {
    backstory: marker,
    affinity: 0.8,
  });
  const { id } = await squad.owner.post('/api/conversations', { format: 'debate', topic: marker });
  await asSystem(
    squad,
    (sql) =>
      sql`insert into action_items (conversation_id, number, title) values (${id}, 1, ${marker})`,
  );
  await squad.owner.post(`/api/conversations/${id}/end`, { summarise: false });
  await squad.owner.patch('/api/schedule', {
    enabled: true,
    digest_hour: 0,
    slots: [{ hour: 0, format: 'standup', chance: 0 }],
  });
  await asSystem(
    squad,
    (sql) => sql`select app.issue_digest(now()), app.play_schedule('2027-01-01 00:30Z')`,
  );
}
