export const MINUTES_A_DAY = 1440;

export const minuteOfDay = (start: number, tick: number) => (start + tick) % MINUTES_A_DAY;
export const dayOf = (start: number, tick: number) => Math.floor((start + tick) / MINUTES_A_DAY) + 1;

/** Minutes after midnight as 08:05. */
export function clockText(minutes: number): string {
  const whole = Math.floor(minutes) % MINUTES_A_DAY;
  return [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export const momentText = (start: number, tick: number) =>
  `Day ${dayOf(start, tick)}, ${clockText(start + tick)}`;

export function isDark(minute: number): boolean {
  return minute < 6 * 60 || minute >= 20 * 60;
}
