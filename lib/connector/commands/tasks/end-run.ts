import type { LocalAgent, SavedRun } from '../../local-agent';

/** Ends the agent's current run from inside its turn, which is then left to say its last words. */
export async function endOwnRun(
  agent: LocalAgent,
  end: (run: SavedRun) => Promise<unknown>,
): Promise<void> {
  const run = agent.run.read();
  if (!run || run.outcome) {
    throw new Error('You have no run in progress. To add to a task, use `tasks comment`.');
  }
  // Written first: the listener hears of the end before this process does.
  agent.endedByModel.write(run.run_id);
  await end(run).catch((error) => {
    agent.endedByModel.remove();
    throw error;
  });
}
