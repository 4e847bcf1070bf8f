// A squad's writers wait for its lock while they hold a connection. So each squad gets only a
// share of the pool, and the rest of its calls wait here, where they are in nobody's way.
import { LRUCache } from 'lru-cache';
import { ApiError } from '@/lib/api/error';
import { perProcess } from '@/lib/service/per-process';
import type { Caller } from './call';
import { whileReachable } from './outage';
import { pool } from './pool';

const SHARE_OF_POOL = 0.4;
const MOST_WAITING = 2000;

const state = perProcess('lanes', () => ({
  width: Math.max(2, Math.floor(pool().options.max * SHARE_OF_POOL)),
  lanes: new Map<string, { running: number; waiting: (() => void)[] }>(),
  squadOfCaller: new LRUCache<string, string>({ max: 100_000 }),
}));

const keyOf = ({ credential, squad }: Caller): string => `${credential.key}/${squad}`;

/** Only the database's word puts a caller in a squad's lane. Naming a squad does not. */
export function noteSquadOf(caller: Caller, squadId: string): void {
  const { kind } = caller.credential;
  if (kind === 'token' || kind === 'user') state().squadOfCaller.set(keyOf(caller), squadId);
}

function laneName(caller: Caller, work: string): string {
  const { kind, key } = caller.credential;
  if (kind === 'none') return work;
  if (kind === 'system' || kind === 'agent') return caller.squad ?? work;
  return state().squadOfCaller.get(keyOf(caller)) ?? key;
}

/** Runs `query` in its caller's turn. Strangers share a lane for each kind of `work`. */
export async function inLane<Result>(
  caller: Caller,
  work: string,
  query: () => Promise<Result>,
): Promise<Result> {
  const { lanes, width } = state();
  const name = laneName(caller, work);
  let lane = lanes.get(name);
  if (!lane) lanes.set(name, (lane = { running: 0, waiting: [] }));
  const { waiting } = lane;

  if (lane.running < width) lane.running++;
  else if (waiting.length < MOST_WAITING) await new Promise<void>((go) => waiting.push(go));
  else throw new ApiError(429, 'rate_limited', 'Too many calls are waiting. Wait 1 s.', 1);
  try {
    return await whileReachable(query);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else if (--lane.running === 0) lanes.delete(name);
  }
}
