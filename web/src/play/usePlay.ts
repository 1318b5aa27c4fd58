// A game on show. All that lasts is in the store of progress: this only asks the library what the
// stored moves lead to, whether they were made here or in another tab.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from 'suan';

import type { FamilyName } from '../app/library';
import { useStore } from '../app/store';
import { type Game, puzzleKey } from '../progress/format';
import { award, changeGame, gameOf, payForAnswer, worthOf } from '../progress/games';
import { entry, progress, update } from '../progress/storage';
import type { GameProps } from './family';

export interface Position {
  won: boolean;
  /** Why the last move can't be made. */
  fault?: string;
}

export interface Play<P> {
  /** The link that reopens the puzzle. */
  link: string;
  game: Game;
  /** Missing until the library has first answered. */
  position?: P;
  /** The moves that lead to `position`. Missing while it lags behind the game. */
  path?: string;
  /** Why the move just tried was not made. */
  fault?: string;
  error?: unknown;
  won: boolean;
  /** What the puzzle has earned, and what it still can. */
  stars?: number;
  worth: number;
  move: (move: string) => void;
  undo: () => void;
  restart: () => void;
  type: (draft: string) => void;
  /** For a draft that was found right. */
  win: () => void;
  showHint: () => void;
  toggleAnswer: () => void;
}

type Seen<P> = Pick<Play<P>, 'position' | 'path' | 'fault' | 'error'>;

export const pathOf = (moves: string[]): string => moves.join(';');

export function usePlay<P extends Position>(
  family: FamilyName,
  link: string,
  { daily, contest }: GameProps,
  replay: (path: string) => Promise<P>,
): Play<P> {
  const id = contest?.id ?? link;
  const stored = useStore(progress);
  const game = gameOf(stored, id);
  const path = pathOf(game.moves);
  const [seen, setSeen] = useState<Seen<P>>({});
  const queue = useRef(Promise.resolve());

  // The family's tab comes back to the puzzle of free play that was last opened or played.
  const remember = daily || contest ? [] : [entry('settings', family, () => link)];

  function keep(changes: Partial<Game>): void {
    const prizes = changes.won && !contest ? award(link, family, daily) : [];
    setSeen((before) => ({ ...before, fault: undefined }));
    update(
      changeGame(id, () => changes),
      ...remember,
      ...prizes,
    );
  }

  // In turn, so that a quick second move builds on the first.
  function enqueue(task: (moves: string[]) => Promise<void> | void): void {
    queue.current = queue.current
      .then(() => task(gameOf(progress.get(), id).moves))
      .catch((error: unknown) => setSeen({ error }));
  }

  async function goTo(moves: string[], changes?: Partial<Game>): Promise<void> {
    const position = await replay(pathOf(moves));
    if (position.fault) {
      setSeen((before) => ({ ...before, fault: position.fault }));
      return;
    }
    setSeen({ position, path: pathOf(moves) });
    // A puzzle that is won as it stands earns nothing.
    const won = position.won && moves.length > 0 ? 'moves' : undefined;
    keep({ moves, won, shown: undefined, revealing: undefined, ...changes });
  }

  useLayoutEffect(() => {
    if (path === seen.path) return;
    enqueue(async (moves) => {
      const position = await replay(pathOf(moves)).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
      });
      // Kept moves that don't fit the puzzle are dropped.
      if (!position || position.fault) return goTo([]);
      setSeen({ position, path: pathOf(moves) });
      if (!seen.position) update(...remember);
    });
  }, [path]);

  const won = game.won === 'draft' || seen.position?.won === true;
  useLayoutEffect(() => {
    if (won) contest?.onWin();
  }, [won]);

  return {
    ...seen,
    link,
    game,
    won,
    path: path === seen.path ? path : undefined,
    stars: stored.stars[puzzleKey(link)],
    worth: worthOf(stored, link),
    move: (move) => enqueue((moves) => goTo([...moves, move])),
    undo: () => enqueue((moves) => goTo(moves.slice(0, -1))),
    restart: () => enqueue(() => goTo([], { draft: undefined })),
    type: (draft) => keep({ draft }),
    win: () => keep({ won: 'draft', shown: undefined, revealing: undefined }),
    showHint: () => enqueue(() => keep({ shown: (gameOf(progress.get(), id).shown ?? 0) + 1 })),
    toggleAnswer() {
      update(payForAnswer(link));
      keep({ revealing: !game.revealing });
    },
  };
}
