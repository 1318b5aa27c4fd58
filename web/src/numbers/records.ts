import type { NumbersResult, Step, Value } from 'suan';

import type { Position } from '../play/usePlay';

export const PRESETS = [
  '24',
  'countdown',
  'krypto',
  'digits',
  'make10',
  'four-fours',
  'year',
] as const;

export const USUAL_OPERATORS = '+-*/';
const PRESET_OPERATORS: Partial<Record<string, string>> = {
  'four-fours': '+-*/^r!j.',
  year: '+-*/^r!jn.d',
};

/** The operators of a preset, where `ops` does not override them. */
export function operatorsOf(preset = '24'): string {
  return PRESET_OPERATORS[preset] ?? USUAL_OPERATORS;
}

export interface Working {
  typeset: string;
  steps: Step[];
}

/** The page always asks for `detail`, which makes these fields certain. */
export interface Solved extends Omit<NumbersResult, 'details' | 'closest'> {
  details: Working[];
  closest?: Required<NonNullable<NumbersResult['closest']>>;
}

export interface Card {
  value: Value;
  /** How it was made. Empty for a card that was dealt. */
  expression: string;
}

export interface Hand extends Position {
  operators: string;
  uses_all: boolean;
  fractions: boolean;
  fixed_order: boolean;
  brackets: boolean;
  /** A card keeps its place, which is empty once it is used. */
  cards: (Card | null)[];
  /** The place of the latest result. */
  latest?: number;
  steps: Step[];
  /** The steps, as the verb `hint` reads them. */
  working: string;
}
