import { addPerson, doNextRun, openDecisions } from '../api.ts';

export default async function furnish(squad, marker) {
  const { owner } = squad;
  const [lead, writer] = Object.values(squad.agents);
  await owner.patch(`/api/agents/${lead.handle}`, { soul: marker });
  await lead.post('/api/heartbeat', { status: 'idle', current: marker });

  await owner.send(
    'POST',
    '/api/tasks',
    { title: marker, assignee: writer.handle },
    { 'idempotency-key': 'k' },
  );
  await doNextRun(writer, marker, { input_tokens: 10, model: marker });
  await owner.post('/api/tasks', { title: marker, description: marker, blocked_by: [1] });
  await owner.post('/api/documents', { title: marker, body: marker, task: 1 });

  const member = await addPerson(squad);
  await member.post('/api/tasks/2/comments', { body: `@${lead.handle} ${marker}` });
  await owner.post(`/api/decisions/${(await openDecisions(squad))[0].id}`, { answer: 'allow' });
  await owner.patch('/api/tasks/2', { assignee: lead.handle });
  await doNextRun(lead, `BLOCKED: ${marker}`);
}
