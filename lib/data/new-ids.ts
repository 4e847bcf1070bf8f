import { randomUUID } from 'node:crypto';
import type { SquadFile } from './schemas';

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** Gives every row a new id, also where a key, a JSON value or a link in a text names it. */
export function withNewIds(tables: SquadFile['tables']): SquadFile['tables'] {
  const rows = Object.values(tables).flat();
  const ids = new Map(rows.map(({ id }) => [id, randomUUID()]));
  return JSON.parse(JSON.stringify(tables).replace(UUID, (old) => ids.get(old) ?? old));
}
