import { caller, createSquad } from './api.ts';

/** A new file, as a machine reports it. */
export function changedFile(path, lines = ['one']) {
  const patch = `@@ -0,0 +1,${lines.length} @@\n${lines.map((line) => `+${line}\n`).join('')}`;
  const modes = { old_mode: '000000', new_mode: '100644' };
  return {
    path,
    from: null,
    status: 'added',
    ...modes,
    binary: false,
    added: lines.length,
    removed: 0,
    patch,
  };
}

/** An orchestrator's answer, with one assignment for each list of paths. */
export function planFor(...owned) {
  const assignments = owned.map((paths) => ({
    title: `Work on ${paths[0]}`,
    instructions: `Improve ${paths[0]} now.`,
    paths,
    criteria: [`${paths[0]} still builds`],
    notes: 'Keep the exported names.',
  }));
  return `Here is the plan.\n\`\`\`json\n${JSON.stringify({ assignments })}\n\`\`\``;
}

/** A squad that has been handed a brief, with the test playing its machine. */
export async function orchestrating(options = {}) {
  const squad = await createSquad(['lead']);
  const { owner, machine } = squad;
  await machine.put('/api/machines/repositories', { names: ['shop'] });
  const [{ id: repository_id }] = (await owner.get('/api/repositories')).repositories;
  const changes = await owner.post('/api/change-sets', {
    brief: 'Add a basket',
    repository_id,
    ...options,
  });
  const agent = async (handle) =>
    caller((await machine.post(`/api/machines/agents/${handle}/token`)).token);
  const path = `/api/change-sets/${changes.number}`;
  return {
    ...squad,
    repository_id,
    path,
    agent,
    read: () => owner.get(path),
    async plan(result) {
      const planner = await agent('orchestrator');
      const run = await planner.post('/api/runs/next');
      return planner.post(`/api/runs/${run.run_id}/complete`, { result });
    },
    async work(handle, files, commit = 'a'.repeat(40)) {
      const worker = await agent(handle);
      const run = await worker.post('/api/runs/next');
      const { worktree_id } = await worker.post(`/api/runs/${run.run_id}/workplace`);
      await machine.put(`/api/worktrees/${worktree_id}/diff`, { branch: handle, commit, files });
      await worker.post(`/api/runs/${run.run_id}/complete`, { result: 'Done.' });
      return { ...run, worktree_id, commit };
    },
  };
}
