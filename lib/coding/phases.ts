import type { ChangeSet, Worktree } from './schemas';

export const LAUNCHED_RUNTIMES = ['codex', 'claude-code'] as const;
export const MOST_WORKERS = 8;

export const PHASE_LABELS: Record<ChangeSet['phase'], string> = {
  planning: 'Planning',
  working: 'Working',
  review: 'Ready for review',
  applying: 'Applying',
  applied: 'Applied',
  shelving: 'Shelving',
  shelved: 'Shelved',
  stopped: 'Stopped',
};

export function totalsOf(worktrees: Worktree[]): Worktree['totals'] {
  const sum = (count: keyof Worktree['totals']): number =>
    worktrees.reduce((total, { totals }) => total + totals[count], 0);
  return {
    files: sum('files'),
    added: sum('added'),
    removed: sum('removed'),
    outside: sum('outside'),
  };
}

export function isLaunched(runtime: string | undefined): boolean {
  return LAUNCHED_RUNTIMES.some((launched) => launched === runtime);
}
