// The options and records of the family `numbers`.
import type * as common from './common.js';
import type { Given, Span, Value } from './common.js';

/** A list such as `[3, '8/3', 'K']`, a text such as `'3 3 8 8 = 24'`, or a puzzle ID. */
export type Hand = string | readonly Given[];

export interface NumbersRules {
  /** The game, whose rules the other options override. Default: `'24'`. */
  rules?: '24' | 'countdown' | 'krypto' | 'digits' | 'make10' | 'four-fours' | 'year';
  /** Whether a solution uses all the numbers, or any one or more. */
  use?: 'all' | 'any';
  /** What every step must give. */
  values?: 'rational' | 'integer' | 'natural' | 'positive';
  /**
   * Some of `+ - * /`, `^` (power), `r` (square root), `!`, `j` (joining digits), `n` (leading
   * minus), `.` (decimal point) and `d` (double factorial).
   */
  ops?: string;
  fixedOrder?: boolean;
  noBrackets?: boolean;
  /** What J, Q and K count. Default: `'rank'`, which is 11, 12 and 13. */
  faces?: 10 | 'rank';
  /** With no solution, finds the nearest value. */
  closest?: boolean;
}

interface Options extends NumbersRules, common.CommonOptions {
  /** Default: the game's. */
  target?: Given;
}

interface SolveOptions extends Options {
  /** Lists every distinct solution, simplest first, and counts them. */
  all?: boolean;
  /** As `all`, but lists only so many. */
  limit?: number;
}

interface GenerateOptions extends Options, common.DealOptions {
  /** How many numbers a hand has. */
  size?: Span;
  /** The cards to deal from, each as often as the deck holds it. */
  deck?: string | readonly Given[];
  /** In place of a deck: these numbers, each any number of times. */
  range?: Span;
  /** How many numbers are above 10, as in Countdown. */
  large?: number;
  targets?: Span;
  /** Only puzzles that whole steps can't solve. */
  needsFractions?: boolean;
  /** No puzzle whose target is one of its numbers, their sum or their product. */
  noTrivial?: boolean;
  /** Puts the numbers of each hand in a random order. */
  shuffle?: boolean;
  /** What two splits never share. Default: `'puzzle'`. */
  splitBy?: 'puzzle' | 'hand';
}

interface DrawOptions extends Options {
  /** Writes a solution and its steps under the cards. */
  solution?: boolean;
}

export interface Step {
  left: Value;
  /** A sign, as in `ops`. */
  op: string;
  /** A step on one number has none. */
  right?: Value;
  result: Value;
  /** The whole step: `'8 ÷ 3 = 8/3'`. */
  text: string;
}

interface Puzzle {
  numbers: Value[];
  target: Value;
}

/** What `detail` adds to a solution. */
interface Working {
  /** The expression with × and ÷. */
  typeset: string;
  steps: Step[];
}

export interface NumbersResult extends Puzzle, common.Result {
  solutions: string[];
  /** With `all` or `limit`: how many distinct solutions there are. */
  count?: number;
  closest?: Partial<Working> & { value: Value; expression: string };
  /** With `detail`: one for each of `solutions`. */
  details?: (Working & { expression: string })[];
}

export interface NumbersVerdict extends Puzzle, common.Verdict {
  /** Steps count from 1. */
  first_wrong_step?: number;
  /** The step after which the puzzle could no longer be solved. */
  first_dead_end?: number;
  /** Under the rules of Countdown. */
  points?: number;
  /** With `detail`: what the answer makes, or null if it breaks a rule. */
  value?: Value | null;
  /** With `detail`: the working up to the first wrong step, with the numbers left after each. */
  steps?: { text: string; reason: common.Reason; left: Value[]; solvable: boolean | null }[];
}

export interface NumbersHints extends Puzzle, common.Hints {
  /** The numbers that are left. */
  left: Value[];
  /** The last step of the solution that the hints lead to. */
  shape?: Step;
  /** The next step of that solution. */
  step?: Step;
  /** Every next step after which the puzzle can be solved. */
  winning_steps?: Step[];
  /** The player's step, counted from 1, after which the puzzle could no longer be solved. */
  first_dead_end?: number;
}

export interface NumbersRating extends Puzzle, common.Rating, Partial<Working> {}

export interface NumbersDeal extends Puzzle, common.Deal, Partial<Working> {}

export interface Numbers {
  /** Finds a solution, or proves that there is none. */
  solve(hand: Hand, options?: SolveOptions): Promise<NumbersResult>;
  /** Grades an answer, which may be an expression, steps or prose. It is never run as code. */
  check(
    hand: Hand,
    answer: string,
    options?: Options & common.CheckOptions,
  ): Promise<NumbersVerdict>;
  /** Gives hints from the player's position. */
  hint(hand: Hand, options?: Options & common.HintOptions): Promise<NumbersHints>;
  /** Says how hard a puzzle is. */
  rate(hand: Hand, options?: Options & common.RateOptions): Promise<NumbersRating>;
  /** Deals fresh puzzles. */
  generate(options?: GenerateOptions): Promise<NumbersDeal[]>;
  /** Draws the cards. */
  draw(hand: Hand, options?: DrawOptions): Promise<common.Picture>;
}
