type Color = [red: number, green: number, blue: number];

interface Light {
  zenith: Color;
  horizon: Color;
  /** What the lawn and the rooms are tinted with. */
  outdoors: Color;
  indoors: Color;
}

const NIGHT: Light = {
  zenith: [24, 26, 72],
  horizon: [62, 62, 128],
  outdoors: [70, 80, 146],
  indoors: [158, 148, 192],
};
const DAWN: Light = {
  zenith: [132, 150, 214],
  horizon: [255, 200, 170],
  outdoors: [214, 190, 208],
  indoors: [240, 220, 222],
};
const DAY: Light = {
  zenith: [112, 188, 244],
  horizon: [206, 238, 250],
  outdoors: [255, 255, 255],
  indoors: [255, 255, 255],
};
const DUSK: Light = {
  zenith: [140, 104, 186],
  horizon: [255, 176, 104],
  outdoors: [226, 170, 158],
  indoors: [248, 218, 198],
};

const HOURS: [number, Light][] = [
  [0, NIGHT],
  [5, NIGHT],
  [6.5, DAWN],
  [8.5, DAY],
  [16.5, DAY],
  [18.5, DUSK],
  [20.5, NIGHT],
  [24, NIGHT],
];

export type Daylight = Record<keyof Light, string> & {
  /** 0 by day, 1 by night. */
  darkness: number;
};

export function daylightAt(hour: number): Daylight {
  const next = HOURS.findIndex(([start]) => start > hour);
  const [[from, before], [to, after]] = HOURS.slice(next - 1) as [[number, Light], [number, Light]];
  const mix = (part: keyof Light): number[] =>
    before[part].map((value, index) =>
      Math.round(value + (((after[part][index] as number) - value) * (hour - from)) / (to - from)),
    );
  const color = (part: keyof Light): string => `rgb(${mix(part).join()})`;
  return {
    zenith: color('zenith'),
    horizon: color('horizon'),
    outdoors: color('outdoors'),
    indoors: color('indoors'),
    darkness: (255 - (mix('indoors')[1] as number)) / (255 - NIGHT.indoors[1]),
  };
}

/** The hour in a time zone, to the quarter: 13.75 is a quarter to two. */
export function hourIn(timeZone: string, time: number): number {
  const [hour = 0, minute = 0] = new Date(time)
    .toLocaleTimeString('en-GB', { timeZone, hourCycle: 'h23' })
    .split(':')
    .map(Number);
  return hour + Math.floor(minute / 15) / 4;
}
