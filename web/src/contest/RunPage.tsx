// A run of ten puzzles that get harder, against a stopwatch.
import type { VNode } from 'preact';
import type { Level } from 'suan';

import { FAMILIES, familyNamed } from '../app/families';
import { GENERATOR, LEVELS, randomSeed } from '../app/library';
import { type Link, writeLink } from '../app/link';
import { redirect } from '../app/route';
import { useStore } from '../app/store';
import { numbers } from '../numbers';
import type { Family } from '../play/family';
import type { Best, Contest, Progress } from '../progress/format';
import { entry, progress, setSetting, update } from '../progress/storage';
import { type Text, useText } from '../text';
import { Segments, Tick } from '../ui/fields';
import { formatTime, setClock } from './clock';
import { addPuzzles, betterOf, endContest, score, totalOf } from './contests';
import { Round } from './Round';
import { StartButton } from './StartButton';

const COUNTS: Record<Level, number> = { easy: 3, medium: 3, hard: 2, expert: 2 };
const LADDER = LEVELS.flatMap((level) => Array<Level>(COUNTS[level]).fill(level));

const runName = (family: Family): string => `run ${family.name}`;

async function start(family: Family, isTimed: boolean, signal: AbortSignal): Promise<void> {
  const name = runName(family);
  const puzzles: string[] = [];
  for (const level of LEVELS) {
    const dealing = { variant: family.variants[0], level, count: COUNTS[level] };
    puzzles.push(
      ...(await family.deal({ ...dealing, seed: randomSeed(), generator: GENERATOR }, signal)),
    );
  }
  const clock = isTimed ? { spent: 0, since: Date.now() } : undefined;
  update(...endContest(name), addPuzzles(name, puzzles), setClock(name, clock));
  setSetting('run', family.name);
}

/** Nothing until the run is over. */
function resultOf({ contests, clocks }: Progress, name: string): Best | undefined {
  const run = contests[name];
  if (!run || run.scores.length < run.puzzles.length) return undefined;
  return { solved: totalOf(run), milliseconds: clocks[name]?.spent };
}

function scoreRun(name: string, index: number, points: number): void {
  const keepBest = entry('bests', name, (best, all) => {
    const result = resultOf(all, name);
    return result?.solved ? betterOf(best ?? result, result) : best;
  });
  update(score(name, index, points), keepBest);
}

function describe(text: Text, { solved, milliseconds }: Best): string {
  const time = milliseconds === undefined ? undefined : formatTime(milliseconds / 1000);
  return text.runResult(solved, LADDER.length, time);
}

function Pips({ run }: { run: Contest }): VNode {
  return (
    <span class="pips" aria-hidden="true">
      {run.puzzles.map((puzzle, index) => (
        <i key={puzzle} class={['skipped', 'solved'][run.scores[index] ?? -1]} />
      ))}
    </span>
  );
}

export function RunPage({ link }: { link: Link }): VNode {
  const text = useText();
  const stored = useStore(progress);
  const family = familyNamed(link.subject || stored.settings.run) ?? numbers;
  const name = runName(family);
  const run = stored.contests[name];
  const index = run?.scores.length ?? 0;
  const puzzle = run?.puzzles[index];
  if (run && puzzle) {
    const heading = (
      <h1 class="standing">
        {index + 1} / {run.puzzles.length} · {text.levels[LADDER[index] ?? 'expert']}
        <Pips run={run} />
      </h1>
    );
    return (
      <Round
        {...{ name, family, puzzle, heading }}
        leave={{ icon: 'next', label: text.skip }}
        onLeave={() => scoreRun(name, index, 0)}
        onWin={() => scoreRun(name, index, 1)}
      />
    );
  }

  const [result, best] = [resultOf(stored, name), stored.bests[name]];
  const isBest = result && best && betterOf(result, best) === result;
  const isTimed = stored.settings.runClock !== 'off';
  return (
    <div class="stack narrow">
      {run && result && (
        <section class={`table result ${family.name}`} role="status">
          <h2>{describe(text, result)}</h2>
          <Pips run={run} />
          {isBest && <p class="answer">{text.newBest}</p>}
        </section>
      )}
      <section class="panel form">
        <h1>{text.titles.run}</h1>
        <p>{text.about.run}</p>
        <p>{text.howToRun}</p>
        <Segments
          label={text.game}
          choices={FAMILIES.map((one) => [one.name, text.pages[one.name]])}
          value={family.name}
          onChange={(chosen) => redirect(writeLink('run', chosen))}
        />
        <Tick
          label={text.withStopwatch}
          value={isTimed}
          onChange={(on) => setSetting('runClock', on ? 'on' : 'off')}
        />
        {best && <p class="best">{text.personalBest(describe(text, best))}</p>}
        <StartButton
          key={name}
          label={text.start}
          deal={(signal) => start(family, isTimed, signal)}
        />
      </section>
    </div>
  );
}
