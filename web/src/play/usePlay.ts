// One attempt at a puzzle. It is only a list of moves: the library says what they lead to.
import { useEffect, useRef, useState } from 'preact/hooks';

import { type Attempt, award, keepAttempt, progress } from '../app/progress';

export interface Position {
  won: boolean;
  /** Why the last move can't be made. */
  fault?: string;
}

export interface Play<P> {
  /** Missing until the library has first answered. */
  position?: P;
  attempt: Attempt;
  /** Why the move just tried was not made. */
  fault?: string;
  error?: unknown;
  /** Set once the puzzle is won. */
  stars?: number;
  move: (move: string) => void;
  undo: () => void;
  restart: () => void;
  /** Forgets the fault. */
  dismiss: () => void;
  countHint: () => void;
  reveal: () => void;
  /** For an answer that was typed, and found right. */
  win: () => void;
}

type State<P> = Pick<Play<P>, 'position' | 'attempt' | 'fault' | 'error' | 'stars'>;

const FRESH: Attempt = { moves: [], hints: 0, revealed: false };

function starsFor({ hints, revealed }: Attempt): number {
  if (revealed) return 0;
  return hints === 0 ? 3 : hints === 1 ? 2 : 1;
}

export function usePlay<P extends Position>(
  link: string,
  dailyKey: string | undefined,
  replay: (moves: string[]) => Promise<P>,
): Play<P> {
  const [state, setState] = useState<State<P>>({ attempt: progress.get().attempts[link] ?? FRESH });
  const latest = useRef(state);
  const queue = useRef(Promise.resolve());

  function change(changes: Partial<State<P>>): void {
    latest.current = { ...latest.current, ...changes };
    setState(latest.current);
  }

  function note(changes: Partial<Attempt>): void {
    const attempt = { ...latest.current.attempt, ...changes };
    const begun = attempt.moves.length > 0 || attempt.hints > 0 || attempt.revealed;
    keepAttempt(link, begun ? attempt : undefined);
    change({ attempt });
  }

  function win(): void {
    const stars = starsFor(latest.current.attempt);
    if (stars > 0) award('stars', link, stars);
    if (stars > 0 && dailyKey) award('daily', dailyKey, stars);
    keepAttempt(link);
    change({ stars });
  }

  async function goTo(moves: string[]): Promise<void> {
    const position = await replay(moves);
    if (position.fault) {
      change({ fault: position.fault });
      return;
    }
    note({ moves });
    change({ position, fault: undefined, stars: undefined });
    if (position.won) win();
  }

  // In turn, so that a quick second move builds on the first.
  function enqueue(task: (moves: string[]) => Promise<void>): void {
    queue.current = queue.current
      .then(() => task(latest.current.attempt.moves))
      .catch((error: unknown) => change({ error }));
  }

  useEffect(() => {
    enqueue(async (kept) => {
      // Kept moves that don't fit the puzzle are dropped.
      if (kept.length > 0) await goTo(kept).catch(() => undefined);
      if (!latest.current.position) await goTo([]);
    });
  }, []);

  return {
    ...state,
    move: (move) => enqueue((moves) => goTo([...moves, move])),
    undo: () => enqueue((moves) => goTo(moves.slice(0, -1))),
    restart: () => enqueue(() => goTo([])),
    dismiss: () => change({ fault: undefined }),
    countHint: () => note({ hints: latest.current.attempt.hints + 1 }),
    reveal: () => note({ revealed: true }),
    win,
  };
}
