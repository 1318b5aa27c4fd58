// What the page remembers, in localStorage. Later releases must go on reading version 1.
import { Store } from './store';

const KEY = 'suan';
const VERSION = 1;
const MOST_ATTEMPTS = 30;

/** A puzzle that was begun. */
export interface Attempt {
  moves: string[];
  hints: number;
  /** Whether its solution was shown. */
  revealed: boolean;
}

export interface Progress {
  /** Language, theme, levels and the puzzles on show, by name. */
  settings: Partial<Record<string, string>>;
  /** The best result of each solved puzzle, by its link. */
  stars: Record<string, number>;
  /** The same for daily puzzles, by date and game: "2027-01-31 numbers". */
  daily: Record<string, number>;
  /** By link, the latest last. */
  attempts: Record<string, Attempt>;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isStars = (value: unknown): value is number => value === 1 || value === 2 || value === 3;
const isAttempt = (value: unknown): value is Attempt =>
  isFields(value) &&
  Array.isArray(value.moves) &&
  value.moves.every(isText) &&
  Number.isInteger(value.hints) &&
  typeof value.revealed === 'boolean';

function keep<T>(table: unknown, isValid: (value: unknown) => value is T): Record<string, T> {
  const entries = isFields(table) ? Object.entries(table) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => isValid(entry[1])));
}

function fromFields(fields: Fields): Progress {
  return {
    ...fields,
    settings: keep(fields.settings, isText),
    stars: keep(fields.stars, isStars),
    daily: keep(fields.daily, isStars),
    attempts: keep(fields.attempts, isAttempt),
  };
}

/** Nothing if storage is closed, or holds what this release can't read and so must not replace. */
function load(): Progress | undefined {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return fromFields({});
    const stored: unknown = JSON.parse(text);
    return isFields(stored) && stored.version === VERSION ? fromFields(stored) : undefined;
  } catch {
    return undefined;
  }
}

function save(value: Progress): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...value, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

const atStart = load();
export const progress = new Store(atStart ?? fromFields({}));
/** False while progress lasts only as long as the page is open. */
export const isKept = new Store(atStart !== undefined);

addEventListener('storage', () => progress.set(load() ?? progress.get()));

function update(change: (before: Progress) => Partial<Progress>): void {
  // Another tab may have written since.
  const stored = isKept.get() ? load() : undefined;
  const before = stored ?? progress.get();
  const after = { ...before, ...change(before) };
  isKept.set(stored !== undefined && save(after));
  progress.set(after);
}

export function setSetting(name: string, value: string): void {
  update(({ settings }) => ({ settings: { ...settings, [name]: value } }));
}

/** Without an attempt, forgets the one that is kept. */
export function keepAttempt(link: string, attempt?: Attempt): void {
  update(({ attempts }) => {
    const entries = Object.entries(attempts).filter(([key]) => key !== link);
    if (attempt) entries.push([link, attempt]);
    return { attempts: Object.fromEntries(entries.slice(-MOST_ATTEMPTS)) };
  });
}

export function award(table: 'stars' | 'daily', key: string, stars: number): void {
  update((before) => ({
    [table]: { ...before[table], [key]: Math.max(stars, before[table][key] ?? 0) },
  }));
}
