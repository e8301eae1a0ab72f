/** The colour of the light through the day. */

export type Rgb = [number, number, number];

export interface Daylight {
  /** Everything out of doors is multiplied by this. */
  sky: Rgb;
  /** How brightly lamps and rooms show, from 0 to 1. */
  lamps: number;
}

const NIGHT: Rgb = [92, 104, 172];
const DAY: Rgb = [255, 255, 255];
const OVERCAST: Rgb = [192, 206, 232];
const HOURS: [hour: number, sky: Rgb, lamps: number][] = [
  [0, NIGHT, 1],
  [4.5, NIGHT, 1],
  [5.5, [176, 156, 196], 0.8],
  [6.25, [255, 222, 204], 0.15],
  [7.5, DAY, 0],
  [17, DAY, 0],
  [18.5, [255, 230, 194], 0],
  [19.5, [214, 160, 168], 0.7],
  [20.75, NIGHT, 1],
  [24, NIGHT, 1],
];
/** The light moves in steps of this many minutes, so that it is repainted seldom. */
const STEP = 2;

export const isWet = (weather: string): boolean => /rain|storm|drizzle|shower/i.test(weather);

export function daylight(minuteOfDay: number, weather: string): Daylight {
  const hour = (Math.floor((((minuteOfDay % 1440) + 1440) % 1440) / STEP) * STEP) / 60;
  const next = HOURS.findIndex(([from]) => from > hour);
  const [[start, skyFrom, lampsFrom], [end, skyTo, lampsTo]] = [HOURS[next - 1], HOURS[next]];
  const blend = (from: number, to: number) => from + ((to - from) * (hour - start)) / (end - start);
  const lamps = blend(lampsFrom, lampsTo);
  // Cloud dims the day much more than the night, which must stay readable.
  const cloud = isWet(weather) || /cloud|fog|overcast/i.test(weather) ? 1 - 0.7 * lamps : 0;
  const sky = skyFrom.map((from, channel) =>
    Math.round(blend(from, skyTo[channel]) * (1 - cloud * (1 - OVERCAST[channel] / 255))),
  ) as Rgb;
  return { sky, lamps };
}
