import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Level } from 'suan';

import type { FamilyName } from '../app/library';
import type { Link } from '../app/link';
import type { Daily } from '../progress/games';
import type { Text } from '../text';

/** A game in a contest has no help and earns no stars. */
export interface InContest {
  /** Where the game is kept, apart from free play of the same puzzle. */
  id: string;
  /** They stand after Undo. */
  tools: ComponentChildren;
  onWin: () => void;
}

export interface GameProps {
  link: Link;
  daily?: Daily;
  contest?: InContest;
  onNext: () => void;
}

export interface LessonProps {
  link: Link;
  /** How many steps of the solution are on show. */
  shown: number;
  /** What follows the puzzle, once it is known how many steps there are. */
  children: (steps: number) => VNode;
}

/** Apart from the variant, named like the flags of `generate`. */
export interface Dealing {
  variant: string;
  level?: string;
  large?: string;
  seed: number | string;
  generator: string | undefined;
  count: number;
}

/** What the pages need to know of a family of puzzles. */
export interface Family {
  name: FamilyName;
  /** The games on offer. The first is the default. */
  variants: readonly [string, ...string[]];
  /** Those that only a link can ask for. */
  otherVariants: readonly string[];
  variantName: (text: Text, variant: string) => string;
  /** The option of a link that names its variant. */
  variantOption: string;
  /** The levels that have puzzles enough, from the easiest. */
  levels: (variant: string) => readonly Level[];
  /** Gives the link of each puzzle. */
  deal: (dealing: Dealing, signal: AbortSignal) => Promise<string[]>;
  /** Also gives the variant, which a link may leave to the puzzle. */
  rate: (link: Link, signal: AbortSignal) => Promise<{ level?: Level; variant: string }>;
  /** A small picture of a dealt puzzle. */
  Preview: FunctionComponent<{ link: Link }>;
  Game: FunctionComponent<GameProps>;
  /** The puzzle, large, with its solution step by step. */
  Lesson: FunctionComponent<LessonProps>;
}
