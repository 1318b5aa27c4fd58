// Days are written "2027-01-31", in the player's own time zone.
import type { Level } from 'suan';

import { Store } from '../app/store';

const DAY_MS = 86_400_000;

/** From Sunday: the week gets harder as it goes. Changing this changes everyone's puzzles. */
const LEVEL_OF_WEEKDAY: Level[] = ['hard', 'easy', 'easy', 'medium', 'medium', 'hard', 'expert'];
/** Days before this keep the puzzles that they always had. */
const GENERATOR_2_FROM = '2027-03-01';

export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const presentDay = new Store(today());
// No timer for midnight, since timers stand still while a device sleeps.
const lookAtDate = (): void => presentDay.set(today());
setInterval(lookAtDate, 5000);
for (const event of ['visibilitychange', 'hashchange']) addEventListener(event, lookAtDate);

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return (
    /^[12]\d{3}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function dealingOf(day: string): {
  seed: number;
  level: Level;
  generator: string;
} {
  const level = LEVEL_OF_WEEKDAY[new Date(day).getUTCDay()] ?? 'medium';
  return {
    seed: Number(day.replaceAll('-', '')),
    level,
    generator: day < GENERATOR_2_FROM ? '1' : '2',
  };
}

/** Monday to Sunday. */
export function weekOf(day: string): string[] {
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return Array.from({ length: 7 }, (_, index) => addDays(day, index - sinceMonday));
}

/** Days in a row up to today, or up to yesterday while today's is still to do. */
export function streak(isDone: (day: string) => boolean): number {
  const last = addDays(today(), isDone(today()) ? 0 : -1);
  let days = 0;
  while (isDone(addDays(last, -days))) ++days;
  return days;
}

export function formatDay(day: string, locale: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: 'UTC' });
}
