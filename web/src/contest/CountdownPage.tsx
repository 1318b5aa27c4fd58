// Countdown as on television: choose the large numbers, beat the clock, and score for coming near.
import type { VNode } from 'preact';
import type { NumbersVerdict } from 'suan';

import { ask, GENERATOR, randomSeed } from '../app/library';
import { readLink } from '../app/link';
import { useStore } from '../app/store';
import { useTask } from '../app/useTask';
import { numbers } from '../numbers';
import { LargeNumbers } from '../numbers/LargeNumbers';
import { linkedHand } from '../numbers/links';
import { Steps } from '../numbers/notation';
import type { Hand } from '../numbers/records';
import { checkTyped, likeliest } from '../numbers/requests';
import { pathOf } from '../play/usePlay';
import { forgetGame, gameOf } from '../progress/games';
import { progress, setSetting, update } from '../progress/storage';
import { useText } from '../text';
import { Button } from '../ui/Button';
import { Tick } from '../ui/fields';
import { setClock } from './clock';
import { addPuzzles, endContest, gameId, score, totalOf } from './contests';
import { Round } from './Round';
import { StartButton } from './StartButton';

const NAME = 'countdown';
const ROUND_MS = 30_000;

interface Declaration {
  value?: number;
  away: number;
  points: number;
}

const NOTHING: Declaration = { away: Infinity, points: 0 };

/** The best of the tiles on the table and of what was typed, as the library scores them. */
async function declaration(link: string, signal?: AbortSignal): Promise<Declaration> {
  const puzzle = linkedHand(readLink(link));
  const { moves, draft } = gameOf(progress.get(), gameId(NAME, link));
  const hand = await ask<Hand>('numbers', 'play', { ...puzzle, played: pathOf(moves) }, signal);
  const tiles = hand.cards.flatMap((card) => (card ? [card.expression || String(card.value)] : []));
  const answers = draft?.trim() ? [draft, ...tiles] : tiles;
  const verdicts = await Promise.all(
    answers.map((answer) => checkTyped(puzzle, hand, answer, signal)),
  );
  const isLegal = ({ correct, reason }: NumbersVerdict): boolean =>
    correct === true || reason === 'wrong_value';
  const [best] = verdicts
    .filter(isLegal)
    .map(({ value, points = 0 }) => ({
      value: Number(value),
      away: Math.abs(Number(value) - Number(puzzle.target)),
      points,
    }))
    .sort((a, b) => b.points - a.points || a.away - b.away);
  return best ?? NOTHING;
}

async function startRound(signal: AbortSignal): Promise<void> {
  const { settings, contests } = progress.get();
  const large = settings.large === '' ? undefined : settings.large;
  const dealing = { variant: NAME, large, seed: randomSeed(), generator: GENERATOR, count: 1 };
  const dealt = await numbers.deal(dealing, signal);
  const clock = { spent: 0, since: Date.now(), limit: ROUND_MS };
  update(
    forgetGame(gameId(NAME, contests[NAME]?.puzzles.at(-1) ?? '')),
    addPuzzles(NAME, dealt),
    setClock(NAME, settings.countdownClock === 'off' ? undefined : clock),
  );
}

function Outcome({ puzzle, points }: { puzzle: string; points: number }): VNode {
  const text = useText();
  const hand = linkedHand(readLink(puzzle));
  const declared = useTask(puzzle, (signal) => declaration(puzzle, signal)).value;
  const solution = useTask(puzzle, (signal) => likeliest(hand, signal)).value?.details[0];
  return (
    <section class="table result numbers" role="status">
      <h2>{text.points(points)}</h2>
      {declared?.value !== undefined && (
        <p class="declared">{text.declared(declared.value, declared.away)}</p>
      )}
      {solution && (
        <div class="saying hint">
          <div>
            <p class="answer">
              {solution.typeset} = {hand.target}
            </p>
            <Steps steps={solution.steps} />
          </div>
        </div>
      )}
    </section>
  );
}

export function CountdownPage(): VNode {
  const text = useText();
  const { contests, settings } = useStore(progress);
  const contest = contests[NAME] ?? { puzzles: [], scores: [] };
  const played = contest.scores.length;
  const puzzle = contest.puzzles[played];
  if (puzzle) {
    const declare = (): void => {
      // A round that can't be replayed still ends.
      const scored = declaration(puzzle).catch(() => NOTHING);
      void scored.then(({ points }) => update(score(NAME, played, points)));
    };
    return (
      <Round
        name={NAME}
        family={numbers}
        puzzle={puzzle}
        heading={
          <h1 class="standing">
            {text.round(played + 1)} · {text.points(totalOf(contest))}
          </h1>
        }
        leave={{ icon: 'check', label: text.declare }}
        onLeave={declare}
        onWin={declare}
      />
    );
  }

  const last = contest.puzzles.at(-1);
  return (
    <div class="stack narrow">
      {last && <Outcome puzzle={last} points={contest.scores.at(-1) ?? 0} />}
      <section class="panel form">
        <h1>{text.titles.countdown}</h1>
        <p class="total">
          {last ? text.afterRounds(totalOf(contest), played) : text.howToCountdown}
        </p>
        <LargeNumbers
          value={settings.large ?? ''}
          onChange={(large) => setSetting('large', large)}
        />
        <Tick
          label={text.withClock}
          value={settings.countdownClock !== 'off'}
          onChange={(on) => setSetting('countdownClock', on ? 'on' : 'off')}
        />
        <StartButton label={last ? text.nextRound : text.start} deal={startRound} />
        {last && (
          <Button icon="restart" onClick={() => update(...endContest(NAME))}>
            {text.newGame}
          </Button>
        )}
      </section>
    </div>
  );
}
