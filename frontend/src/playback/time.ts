export const MINUTES_A_DAY = 1440;

export const minuteOfDay = (start: number, tick: number) => (start + tick) % MINUTES_A_DAY;
export const dayOf = (start: number, tick: number) => Math.floor((start + tick) / MINUTES_A_DAY) + 1;

export const lastTickOf = (start: number, day: number) => day * MINUTES_A_DAY - start - 1;

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** A run's `weekday` is that of its first day, with Monday as 0. */
export const weekdayOf = (run: { weekday: number }, day: number) => WEEKDAYS[(run.weekday + day - 1) % 7];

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
