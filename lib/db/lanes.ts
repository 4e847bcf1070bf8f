// A squad's writers would wait for its lock while they hold connections. So each squad gets one
// writer and a share of the pool, and the rest of its calls wait here, in nobody's way.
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

function laneOf(caller: Caller, work: string): { name: string; width: number } {
  const { kind, key } = caller.credential;
  const { squadOfCaller, width } = state();
  const isOurs = kind === 'system' || kind === 'agent';
  const squad = isOurs ? caller.squad : squadOfCaller.get(keyOf(caller));
  if (!squad) return { name: key || work, width };
  // A second writer would only wait for the lock, and it is cheaper to wait here.
  return caller.writes ? { name: `${squad} writing`, width: 1 } : { name: squad, width };
}

/** Runs `query` in its caller's turn. Strangers share a lane for each kind of `work`. */
export async function inLane<Result>(
  caller: Caller,
  work: string,
  query: () => Promise<Result>,
): Promise<Result> {
  const { lanes } = state();
  const { name, width } = laneOf(caller, work);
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
