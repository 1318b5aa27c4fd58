import type { VNode } from 'preact';
import type { SticksResult } from 'suan';

import { ask, PATIENT } from '../app/library';
import { equationLink, GAME_OPTIONS, movesOf } from '../sticks/links';
import type { Solution } from '../sticks/records';
import { MovesInWords, Replay } from '../sticks/Replay';
import { MOST_DRAWN_SYMBOLS, useScene } from '../sticks/requests';
import { typeset } from '../sticks/words';
import { useText } from '../text';
import { Pending } from '../ui/Pending';
import { type Line, Listing, useSearch } from './Listing';
import { isId, type Question } from './question';

export function SticksAnswer({ question: { puzzle, settings } }: { question: Question }): VNode {
  const text = useText();
  const search = useSearch(true, (limit, signal) =>
    ask<SticksResult>(
      'sticks',
      'solve',
      { ...settings, ...PATIENT, equation: puzzle, limit },
      signal,
    ),
  );
  if (!search.value) return <Pending task={search} advice={text.badEquation} />;

  const { equation, status, count, solutions, already_true, note } = search.value;
  const moves = (search.value.most_moves ?? search.value.moves) ? movesOf(search.value) : undefined;
  const toLine = ({ equation: becomes, turned }: Solution): Line => ({
    text: turned ? text.turned(typeset(becomes), typeset(turned)) : typeset(becomes),
    useSteps(isOpen) {
      const scene = useScene({ ...settings, equation: puzzle }, isOpen ? becomes : undefined);
      const view = scene && (
        <>
          {equation.length <= MOST_DRAWN_SYMBOLS && (
            <div class="table sticks">
              <Replay {...{ scene, equation, becomes }} />
            </div>
          )}
          <MovesInWords words={scene.words} />
        </>
      );
      return { words: scene?.words, view };
    },
  });

  const action = settings.add ? 'add' : settings.remove ? 'remove' : 'moves';
  const remarks = [moves ? text.tasks[action](moves) : '', already_true ? text.alreadyTrue : ''];
  const playable =
    Object.keys(settings).every((name) => GAME_OPTIONS.includes(name)) &&
    !isId(puzzle) &&
    settings.rules !== 'free' &&
    equation.length <= MOST_DRAWN_SYMBOLS &&
    status === 'solved';
  return (
    <Listing
      {...{ status, count, note, search }}
      found={solutions.length}
      heading={typeset(equation)}
      remark={remarks.filter(Boolean).join(' · ')}
      lines={solutions.map(toLine)}
      play={playable && moves ? equationLink(equation, moves, settings) : undefined}
    />
  );
}
