// The options and records of the family `sticks`.
import type * as common from './common.js';
import type { Span, Value } from './common.js';

export interface SticksRules {
  /** What may change. The other options override it. Default: `'classic'`. */
  rules?: 'classic' | 'digits' | 'mathsticks' | 'free';
  /** How many matches move. Default: `'fewest'`, or 1 for `generate`. */
  moves?: Span;
  /** In place of `moves`: how many matches are added. */
  add?: Span;
  /** In place of `moves`: how many matches are removed. */
  remove?: Span;
  /** With `*` or `/` in it, those two signs may appear even if the puzzle has neither. */
  ops?: string;
  /** Allows numbers such as 07 in a solution. */
  leadingZeros?: boolean;
  /** Also accepts what is true when turned round. */
  upsideDown?: boolean;
  /** Allows several `=`, as in 7=7=7. */
  chains?: boolean;
  /** `standard`, `no-tails`, `hooked-7`, `no-tails-hooked-7`, `roman`, or a font file's text. */
  font?: string;
}

interface Options extends SticksRules, common.CommonOptions {}

interface SolveOptions extends Options {
  /** Lists every solution. */
  all?: boolean;
  /** Lists only so many; 0 only counts. Default: 1000. */
  limit?: number;
}

interface GenerateOptions extends Options, common.DealOptions {
  /** A letter is any number, `##` one of two digits, and `?` a sign. Default: `'a?b=c'`. */
  shape?: string;
  /** What `?` stands for. Default: `'+-'`. */
  signs?: string;
  /** How many digits a letter stands for. Default: `[1, 2]`. */
  digits?: Span;
}

interface DrawOptions extends Options {
  /** Shows the likeliest solution, with an arrow for each move. */
  solution?: boolean;
  /** Shows this solution: the new equation, or a list of moves. */
  answer?: string;
  /** Shows a solution whose matches move. */
  animate?: boolean;
  /** Labels every place as MathSticks does. */
  labels?: boolean;
  /** Outlines the empty places that the rules may fill. */
  places?: boolean;
}

/** A symbol, counted from 0, and a stick of it. With a gap, a new symbol before that one. */
export type Place = [slot: number, stick: string, gap?: number];

/** An added match is from null, and a removed one goes to null. */
export interface Move {
  from: Place | null;
  to: Place | null;
}

interface Puzzle {
  equation: string;
}

interface Solution {
  equation: string;
  moves: Move[];
  /** What it reads upside down, if it is true only then. */
  turned?: string;
}

export interface SticksResult extends Puzzle, common.Result {
  already_true: boolean;
  /** Null if the fewest were asked for, and none were found. */
  moves: number | null;
  /** The end of the range that starts at `moves`. */
  most_moves?: number;
  /** How many solutions there are. Null if a limit cut the count short. */
  count: Value | null;
  solutions: Solution[];
}

export interface SticksVerdict extends Puzzle, common.Verdict {
  /** With `detail`. */
  answer_moves?: Move[];
}

export interface SticksHints extends Puzzle, common.Hints {
  /** Null unless it is solvable. */
  moves_left: number | null;
  /** The move that the hints lead to. */
  move?: Move;
  /** Every next move after which the puzzle can be solved. */
  winning_moves?: Move[];
}

interface Shown {
  /** What the solution reads upside down, if it is true only then. */
  turned?: string;
  /** With `detail`. */
  solution_moves?: Move[];
}

export interface SticksRating extends Puzzle, common.Rating, Shown {}

export interface SticksDeal extends Puzzle, common.Deal, Shown {
  moves: number;
  /** The end of the range that starts at `moves`. */
  most_moves?: number;
  /** How many solutions there are. */
  count: Value;
  /** With `detail`, if MathSticks has a label for every place. */
  labelled_moves?: string[];
}

/** A puzzle is an equation such as `'6+4=4'`, or a puzzle ID. */
export interface Sticks {
  /** Finds the solutions, or proves that there are none. */
  solve(puzzle: string, options?: SolveOptions): Promise<SticksResult>;
  /** Grades an answer, which may be the new equation or a list of moves. */
  check(
    puzzle: string,
    answer: string,
    options?: Options & common.CheckOptions,
  ): Promise<SticksVerdict>;
  /** Gives hints from the player's position. */
  hint(puzzle: string, options?: Options & common.HintOptions): Promise<SticksHints>;
  /** Says how hard a puzzle is. */
  rate(puzzle: string, options?: Options & common.RateOptions): Promise<SticksRating>;
  /** Deals fresh puzzles. */
  generate(options?: GenerateOptions): Promise<SticksDeal[]>;
  /** Draws the matches. */
  draw(puzzle: string, options?: DrawOptions): Promise<common.Picture>;
}
