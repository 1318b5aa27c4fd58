import type { SticksResult } from 'suan';

import { type Link, writeLink } from '../app/link';

/** The rules that a game on the page can have. */
export type GameRules = {
  rules?: string;
  chains?: string;
};

export const GAME_OPTIONS = ['moves', 'rules', 'chains'];

export function equationLink(
  equation: string,
  moves: number | string,
  { rules, chains }: GameRules = {},
): string {
  return writeLink('sticks', equation, {
    moves: String(moves),
    rules: rules === 'classic' ? undefined : rules,
    chains,
  });
}

export function linkedEquation({ subject, options }: Link): GameRules & {
  equation: string;
  moves?: string;
} {
  const { moves, rules = 'classic', chains } = options;
  return { equation: subject, moves, rules, chains };
}

/** The matches of a result as an option has them: "2", or "1..2" for a range. */
export function movesOf({ moves, most_moves }: SticksResult): string {
  return most_moves ? `${moves ?? 0}..${most_moves}` : String(moves ?? 1);
}
