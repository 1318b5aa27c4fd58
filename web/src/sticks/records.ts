import type { SticksResult } from 'suan';

import type { Position } from '../play/usePlay';

export const PRESETS = ['classic', 'digits', 'mathsticks', 'free'] as const;
export const FONTS = ['standard', 'no-tails', 'hooked-7', 'no-tails-hooked-7', 'roman'] as const;

export type Solution = SticksResult['solutions'][number];

export type Point = [x: number, y: number];

/** Where a match can lie, within a cell of 100 by 200. */
export interface Spot {
  cell: number;
  stick: string;
  head: Point;
  tail: Point;
}

export interface Board extends Position {
  /** Every place that holds a match or may be given one. */
  spots: Spot[];
  /** The spot of each match. It started in the spot of its own index. */
  matches: number[];
  moved: number;
  /** What the matches spell, if anything. */
  reading?: string;
  leading_zero?: boolean;
  /** The moves that lead here, as the verb `hint` reads them. */
  working: string;
}

/** The matches before and after a solution. One that is added or removed lacks an end. */
export interface Scene {
  /** One symbol a cell, and a space for a gap that is filled later. */
  cells: string;
  staying: { from: Spot; to: Spot }[];
  moving: { from?: Spot; to?: Spot }[];
  /** A sentence for each of `moving`. */
  words: string[];
}
