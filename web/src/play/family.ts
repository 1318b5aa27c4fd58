import type { FunctionComponent } from 'preact';

import type { Link } from '../app/link';
import type { FamilyName, Level } from '../engine/ask';
import type { Text } from '../text';

export interface GameProps {
  link: Link;
  /** The date, if this is a daily puzzle. */
  daily?: string;
  onNext: () => void;
}

export interface Dealing {
  variant: string;
  level: Level;
  seed: number | string;
  count: number;
}

/** What the pages need to know of a family of puzzles. */
export interface Family {
  name: FamilyName;
  /** The games on offer. The first is the default. */
  variants: readonly [string, ...string[]];
  variantName: (text: Text, variant: string) => string;
  /** The option of a link that names its variant. */
  variantOption: string;
  /** The levels that have puzzles enough, from the easiest. */
  levels: (variant: string) => readonly Level[];
  /** Gives the link of each puzzle. */
  deal: (dealing: Dealing, signal: AbortSignal) => Promise<string[]>;
  /** Also gives the variant, where a link may leave that to the puzzle. */
  rate: (link: Link, signal: AbortSignal) => Promise<{ level: Level; variant?: string }>;
  /** A small picture of a dealt puzzle. */
  Preview: FunctionComponent<{ link: Link }>;
  Game: FunctionComponent<GameProps>;
}
