import { closest } from 'fastest-levenshtein';
import { ApiError } from '@/lib/api/error';
import type { DraftAgent } from './schemas';

export function badField(field: string, problem: string): ApiError {
  return new ApiError(400, 'invalid_input', `${field}: ${problem}`);
}

const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/^@/, '');

/** Finds the handle for a handle or a unique name, as the database does for a live squad. */
export function resolver(agents: DraftAgent[]): (reference: string, field: string) => string {
  const handles = agents.map(({ handle }) => handle);
  const byName = Map.groupBy(agents, ({ name }) => keyOf(name));
  return (reference, field) => {
    const key = keyOf(reference);
    if (handles.includes(key)) return key;
    const [named, another] = byName.get(key) ?? [];
    if (named && !another) return named.handle;
    if (another)
      throw badField(field, `more than one agent is called "${reference}". Use a handle`);
    const advice = handles.length ? `. Did you mean "${closest(key, handles)}"?` : '';
    throw badField(field, `there is no agent "${reference}"${advice}`);
  };
}

export function checkNoCircle(
  agents: Map<string, DraftAgent>,
  handle: string,
  field: string,
): void {
  const above = new Set<string>();
  let boss = agents.get(handle)?.reports_to;
  for (; boss && !above.has(boss); boss = agents.get(boss)?.reports_to) above.add(boss);
  if (!above.has(handle)) return;
  throw badField(field, `makes a circle (${[handle, ...above].join(' → ')})`);
}
