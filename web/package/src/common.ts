// The options and the fields of records that both families share.

/** An exact number in a record. A fraction, or an integer beyond 2^53, is a string: `'8/3'`. */
export type Value = number | string;

/** A number in a call. One of 2^53 or more must be a bigint or a string. */
export type Given = number | bigint | string;

/** One number, or both ends of a range: `[1, 13]` or `'1..13'`. */
export type Span = Given | readonly [lowest: Given, highest: Given];

/** `unsolvable` is a proof. `undecided` means that a limit cut the search short. */
export type Status = 'solved' | 'unsolvable' | 'undecided';

export type Level = 'easy' | 'medium' | 'hard' | 'expert';

/** Why an answer is right or wrong. Later releases may add reasons. */
export type Reason =
  | 'ok'
  | 'no_answer'
  | 'syntax'
  | 'operator_not_allowed'
  | 'wrong_numbers'
  | 'division_by_zero'
  | 'value_not_allowed'
  | 'wrong_value'
  | 'false_claim'
  | 'too_large'
  | 'wrong_moves'
  | 'change_not_allowed'
  | 'undecided';

export interface CommonOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Seconds for one puzzle. Default: 30. */
  timeLimit?: number;
  /** Megabytes for one puzzle. Default: 2048, which is all that the engine can have. */
  memoryLimit?: number;
  /** The language of messages, hints and errors. Default: `'en'`. */
  lang?: 'en' | 'zh';
  /** Adds to a record what a display needs, such as steps. */
  detail?: boolean;
}

/** Any other key is a flag of the verb, in camel case or as the command has it. */
export interface CallOptions extends CommonOptions {
  /** It may be left out where `puzzle` tells it. */
  family?: 'numbers' | 'sticks';
  puzzle?: string | readonly Given[];
  /** In place of a puzzle: the text of a file of them. A bad row gives a record, not an error. */
  rows?: string;
  [flag: string]: unknown;
}

export interface CheckOptions {
  /** Takes only a plain ASCII answer, with nothing around it. */
  strict?: boolean;
  /** Takes only an answer that stands in `<answer>` tags. */
  requireTags?: boolean;
}

export interface HintOptions {
  /** The play so far: `'8/3; 3-8/3'` for numbers, or `'1.upright -> 0.b'` for sticks. */
  steps?: string | readonly string[];
  /** Leaves out the list of winning next moves, which is quicker for large puzzles. */
  noWinning?: boolean;
}

export interface RateOptions {
  /** The version of the generator that rates. Default: the latest. */
  generator?: number;
}

export interface DealOptions {
  /** Default: 1. */
  count?: number | 'all';
  /** The same seed deals the same puzzles everywhere. Default: a new one, which each deal names. */
  seed?: Given;
  /** The version that deals and rates. Store it with a seed. */
  generator?: number;
  /** One level, all four in turn, or a mix such as `'easy:3,hard:1'`. */
  level?: Level | 'mixed' | `${Level}:${string}`;
  /** A range within 0 to 1. */
  difficulty?: readonly [lowest: number, highest: number] | string;
  oneSolution?: boolean;
  /** The share of puzzles, from 0 to 1, that are proved to have no solution. */
  unsolvable?: number;
  /** Puzzles or IDs that are never dealt. */
  exclude?: string | readonly string[];
  /** One of three parts that never overlap. */
  split?: 'train' | 'validation' | 'test' | 'all';
  /** Part I of N, counted from 0: `'0/8'`. */
  shard?: `${number}/${number}`;
}

export interface Result {
  status: Status;
  /** The limit that was reached, or the bounds within which the puzzle is unsolvable. */
  note?: string;
}

export interface Verdict {
  /** Null if undecided. */
  correct: boolean | null;
  status?: 'undecided';
  reason: Reason;
  message: string;
  /** With `detail`: the answer as it was understood. */
  read_as?: string;
  /** With `detail`. */
  claims_unsolvable?: boolean;
}

export interface Hints {
  /** Whether the player can still win. Null if undecided. */
  solvable: boolean | null;
  status?: 'undecided';
  finished: boolean;
  /** Says how things stand, and gives nothing away. */
  message: string;
  /** Each reveals more than the one before. */
  hints: string[];
}

interface Rated {
  /** From 0 to 1. It is 1 if no solution was found. */
  difficulty: number;
  level: Level;
  /** The solution that a person is likeliest to find, if any was found. */
  solution: string | null;
  generator: number;
}

export interface Rating extends Rated {
  status: Status;
  /** With `detail`. */
  puzzle_id?: string;
}

export interface Deal extends Rated {
  /** Stands for the puzzle and its rules in any call, in every later release. */
  id: string;
  seed: Value;
}

export interface Picture {
  svg: string;
  /** Given if a solution was searched for. */
  status?: Status;
}
