import { readyToHire } from '@/lib/agents/hiring';
import { agentSpecSchema } from '@/lib/agents/schemas';

const NAMES = ['Chisel', 'Rivet', 'Awl', 'Lathe', 'Mallet', 'Bevel', 'Gimlet', 'Rasp'];

/** Whom an orchestration hires where the machine lacks an orchestrator, or has too few workers. */
export function crewToHire(runtime: string): { planner: object; hires: object[] } {
  const hire = (spec: object): object =>
    readyToHire(agentSpecSchema.parse({ ...spec, runtime, department: 'Engineering' }));
  return {
    planner: hire({
      name: 'Orchestrator',
      role: 'Splits a coding brief into assignments. Plans, and writes no code.',
      capabilities: ['orchestration'],
    }),
    hires: NAMES.map((name) => hire({ name, role: 'Writes code in a worktree of its own' })),
  };
}
