import { caller } from '../api.ts';
import { changedFile } from '../coding.ts';

export default async function furnish({ owner, machine }, marker) {
  await machine.put('/api/machines/repositories', { names: [marker] });
  const [{ id: repository_id }] = (await owner.get('/api/repositories')).repositories;
  const { handle } = await owner.post('/api/agents', { name: `${marker} coder`, runtime: 'codex' });
  await owner.put(`/api/agents/${handle}/repository`, { repository_id });
  const coder = caller((await machine.post(`/api/machines/agents/${handle}/token`)).token);
  const task = await owner.post('/api/tasks', { title: marker, assignee: handle });
  const { run_id } = await coder.post(`/api/tasks/${task.id}/claim`);
  const { change_set_id, worktree_id } = await coder.post(`/api/runs/${run_id}/workplace`);
  const commit = 'a'.repeat(40);
  await machine.put(`/api/worktrees/${worktree_id}/diff`, {
    branch: marker,
    commit,
    files: [changedFile(marker)],
  });
  await coder.post(`/api/runs/${run_id}/events`, {
    events: [{ key: 'k', kind: 'message', text: marker }],
  });
  await owner.post(`/api/change-sets/${change_set_id}/comments`, {
    comments: [{ worktree_id, commit, path: marker, body: marker }],
  });
  await coder.post(`/api/runs/${run_id}/complete`, { result: marker });
}
