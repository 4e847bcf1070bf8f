import type { Occupant } from './occupant';

export type Pastime = 'desk' | 'coffee' | 'chat' | 'idle' | 'sleep';
export type Dice = () => number;

const WEIGHTS: Record<Occupant['state'], [Pastime, number][]> = {
  working: [
    ['desk', 85],
    ['coffee', 15],
  ],
  online: [
    ['desk', 60],
    ['coffee', 15],
    ['chat', 10],
    ['idle', 15],
  ],
  away: [
    ['sleep', 5],
    ['idle', 3],
    ['coffee', 1],
  ],
};

const SECONDS: Record<Pastime, [least: number, most: number]> = {
  desk: [15, 45],
  coffee: [5, 10],
  chat: [8, 16],
  idle: [8, 20],
  sleep: [20, 60],
};

export interface Spell {
  pastime: Pastime;
  /** Counted from arrival. */
  seconds: number;
}

export function spellOf(pastime: Pastime, dice: Dice): Spell {
  const [least, most] = SECONDS[pastime];
  return { pastime, seconds: least + dice() * (most - least) };
}

export function nextSpell(state: Occupant['state'], dice: Dice): Spell {
  const weights = WEIGHTS[state];
  let roll = dice() * weights.reduce((sum, [, weight]) => sum + weight, 0);
  const [pastime] = weights.find(([, weight]) => (roll -= weight) < 0) ?? ['idle'];
  return spellOf(pastime, dice);
}
