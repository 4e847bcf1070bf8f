import { nextSpell, spellOf, type Dice, type Spell } from './behaviour';
import type { Floor } from './floor/build';
import { cellAt, findPath } from './floor/paths';
import type { Point } from './floor/rooms';
import type { Spot, Spots } from './floor/spots';
import type { Occupant } from './occupant';
import { undisturbedOn, walk, type Walker } from './walker';

export interface Manner {
  /** No play: at the desk while working, and in the lounge otherwise. */
  strict: boolean;
  /** Nobody walks: they are simply there. */
  still: boolean;
}

/** Everyone on the floor, and what they do next. Time and chance are passed in. */
export class Crowd {
  readonly walkers = new Map<string, Walker>();
  private readonly claimed = new Map<number, Walker>();

  constructor(
    private floor: Floor,
    private manner: Manner,
    private readonly dice: Dice,
  ) {}

  /** A change to what is true interrupts whatever the agent was doing. */
  update(floor: Floor, manner: Manner, occupants: Occupant[]): void {
    const restyled = manner.strict !== this.manner.strict || manner.still !== this.manner.still;
    const undisturbed = floor === this.floor ? () => true : undisturbedOn(floor, this.floor);
    const present = new Set(occupants.map(({ handle }) => handle));
    [this.floor, this.manner] = [floor, manner];
    for (const [handle, walker] of this.walkers) {
      const stays = present.has(handle) && undisturbed(walker);
      if (!stays) this.walkers.delete(handle);
      if (!stays || restyled) this.release(walker);
    }
    for (const occupant of occupants) {
      const walker = this.walkers.get(occupant.handle);
      if (!walker) {
        this.admit(occupant);
        continue;
      }
      const { state, mark, gathering } = walker.occupant;
      walker.occupant = occupant;
      if (
        restyled ||
        state !== occupant.state ||
        mark !== occupant.mark ||
        gathering !== occupant.gathering
      )
        this.begin(walker, { interrupted: true, walking: !manner.still });
    }
  }

  /** Lets time pass, and says whether anyone walked. */
  advance(seconds: number): boolean {
    if (this.manner.still) return false;
    let walked = false;
    for (const walker of this.walkers.values()) {
      walked ||= walker.path.length > 0;
      if (walker.path.length > 0) walk(walker, this.floor, seconds);
      else if ((walker.spell.seconds -= seconds) <= 0)
        this.begin(walker, { interrupted: false, walking: true });
    }
    return walked;
  }

  private admit(occupant: Occupant): void {
    const seat = this.floor.desks.get(occupant.handle)?.seat;
    if (!seat) return;
    const walker: Walker = {
      occupant,
      x: seat.x,
      y: seat.y,
      spot: seat,
      spell: spellOf('desk', this.dice),
      path: [],
      heading: 'down',
    };
    this.walkers.set(occupant.handle, walker);
    this.begin(walker, { interrupted: true, walking: false });
  }

  private release(walker: Walker): void {
    if (this.claimed.get(walker.spot.cell) === walker) this.claimed.delete(walker.spot.cell);
  }

  private begin(
    walker: Walker,
    { interrupted, walking }: { interrupted: boolean; walking: boolean },
  ): void {
    this.release(walker);
    walker.spell = this.chooseSpell(walker.occupant, interrupted);
    walker.spot = this.chooseSpot(walker);
    this.claimed.set(walker.spot.cell, walker);
    // The step under way is finished first, so that no corner is cut.
    const step = walker.path.at(-1);
    const path =
      walking && findPath(this.floor, step ?? cellAt(this.floor, walker), walker.spot.cell);
    if (path) walker.path = step === undefined ? path : [...path, step];
    else Object.assign(walker, { x: walker.spot.x, y: walker.spot.y, path: [] });
  }

  private chooseSpell({ state, gathering }: Occupant, interrupted: boolean): Spell {
    if (gathering) return { pastime: 'chat', seconds: Infinity };
    if (this.manner.strict)
      return { pastime: state === 'working' ? 'desk' : 'idle', seconds: Infinity };
    return interrupted && state === 'working'
      ? spellOf('desk', this.dice)
      : nextSpell(state, this.dice);
  }

  private chooseSpot(walker: Walker): Spot {
    const { spots, desks } = this.floor;
    const { handle, gathering } = walker.occupant;
    const seat = desks.get(handle)?.seat ?? walker.spot;
    const free = (use: keyof Spots): Spot[] =>
      spots[use].filter(({ cell }) => !this.claimed.has(cell));
    const near = (candidates: Spot[], to: Point = seat): Spot | undefined => {
      let [best, least]: [Spot | undefined, number] = [undefined, Infinity];
      for (const spot of candidates) {
        const cost = Math.abs(spot.x - to.x) + Math.abs(spot.y - to.y) + this.dice() * 16;
        if (cost < least) [best, least] = [spot, cost];
      }
      return best;
    };
    const anywhere = (): Spot => near(free('loiter')) ?? near(free('lounge')) ?? seat;

    if (gathering) return free(gathering)[0] ?? near(free('lounge'), spots[gathering][0]) ?? seat;
    if (walker.spell.pastime === 'desk') return seat;
    if (this.manner.strict) {
      const places = free('lounge');
      const roomy = places.filter(
        ({ x, y, posture }) => posture === 'seated' || (x % 2 === 0 && y % 2 === 0),
      );
      const choices = roomy.length > 0 ? roomy : places;
      return choices[Math.floor(this.dice() * choices.length)] ?? anywhere();
    }
    switch (walker.spell.pastime) {
      case 'sleep':
        return near([...free('rest'), seat]) ?? seat;
      case 'coffee':
        return near(free('coffee')) ?? anywhere();
      case 'chat':
        return (
          near(free('chat').filter(({ partner }) => this.isListening(partner))) ??
          near(free('cooler')) ??
          anywhere()
        );
      case 'idle':
        return anywhere();
    }
  }

  private isListening(cell = -1): boolean {
    return this.claimed.get(cell)?.occupant.state === 'online';
  }
}
