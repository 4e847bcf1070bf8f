// The launcher loads this file too, on plain Node, so its import is relative and names the file.
import { perProcess } from './per-process.ts';

const state = perProcess('shutdown', () => ({ begun: false, steps: new Set<() => unknown>() }));

export function isShuttingDown(): boolean {
  return state().begun;
}

/** Runs `step` when the server is asked to stop, or now if it has been. Returns the undo. */
export function onShutdown(step: () => unknown): () => void {
  const { begun, steps } = state();
  if (begun) step();
  else steps.add(step);
  return () => steps.delete(step);
}

export async function shutDown(): Promise<void> {
  state().begun = true;
  await Promise.allSettled([...state().steps].map(async (step) => step()));
}
