import { grid } from '@/lib/sprites/pixels';
import { compose, plot, type Picture } from './picture';

const CONSOLE = grid`
  ..............eeeeeeeeeeeeeeee..............
  ........eeeeeeiiiiiiiiiiiiiiiieeeeee........
  ....eeeeiiiiiiEEEEEEEEEEEEEEEEiiiiiieeee....
  ..eeiiiiEEEEEEKKKKKKKKKKKKKKKKEEEEEEiiiieE..
  .eiiiEEEKKKKKKTTTTTTTTTTTTTTTTKKKKKKEEEiieE.
  eiiiEKKKKTTTTTttttttttttttttttTTTTTKKKKEiieE
  eiiEKKKTTTttttssssssssssssssssttttTTTKKKEieE
  eiiEKKTTtttssssccccccccccccccsssstttTTKKEieE
  eiiEKKKTTTttttssssssssssssssssttttTTTKKKEieE
  eiiieKKKKTTTTTttttttttttttttttTTTTTKKKKeiieE
  EeiiieeeKKKKKKTTTTTTTTTTTTTTTTKKKKKKeeeiieEj
  EEeeiriieeeeeeKKKKKKKKKKKKKKKKeeeeeeiliieEjj
  EEEEeeeeiaiiiieeeeeeeeeeeeeeeeiiibiieeeeEjjj
  jEEEEEEEeeeeeeiikkkiikkkkiikkieeeeeeEEEjjjjk
  jjrrEEEEEEEEEEeeeeeeeeeeeeeeeeEEEEEEEjjjRRkk
  .jjjrrrrEEEEEEEEEEEEEEEEEEEEEEEEEEjjRRRRkkk.
  ..jjjjjjrrrrrrEEEEEEEEEEEEEEEErrrRRRkkkkkk..
  ....kkjjjjjjjjrrrrrrrrrrrrrrrrjjjkkkkkkK....
  ........kkkkkkjjjjjjjjjjjjjjjjkkkKKK........
  ..............KKKKKKKKKKKKKKKK..............`;

export const LAND = grid`
  ........................
  ..111......11111...1....
  .11111....1111111111....
  .11111.....11111111.....
  ..111.....111.1111......
  ...1.....1111..11.......
  ...11....11111..1.......
  ...111....1111..........
  ....111...111.....11....
  ....111....11....1111...
  ....11.....1......11....
  ....1...................`;

const GLOBE_SIZE = 18;

function globe(turn: number): string[] {
  const radius = GLOBE_SIZE / 2;
  return plot(GLOBE_SIZE, GLOBE_SIZE, (x, y) => {
    const [across, down] = [(x + 0.5 - radius) / radius, (y + 0.5 - radius) / radius];
    if (Math.hypot(across, down) > 1) return '.';
    const longitude = Math.asin(across / Math.sqrt(1 - down ** 2)) / Math.PI + 0.5;
    const isLand =
      LAND[Math.floor((y / GLOBE_SIZE) * 14) - 1]?.[Math.floor(longitude * 12 + turn) % 24] === '1';
    const light = Math.hypot(across + 0.35, down + 0.4);
    return (isLand ? 'ilg' : 'cbB').charAt(light < 0.3 ? 0 : light < 1.05 ? 1 : 2);
  });
}

/** The table at the heart of the office. New tickets set out from its globe. */
export const MISSION_TABLE = Array.from({ length: 24 }, (_, turn) =>
  compose(44, 37, [
    [CONSOLE, 0, 17],
    [globe(turn), 13, turn % 8 < 4 ? 2 : 1],
  ]),
);

export const TICKET: Picture = {
  rows: grid`
    yyyyyyyyyyya
    yrryyAAAAyya
    .rryyyyyyya.
    .yyyyAAAyya.
    yyyyyyyyyyya
    aaaaaaaaaaaa`,
};
