import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Value } from 'suan';

import { ask, PATIENT } from '../app/library';
import { useTask } from '../app/useTask';
import { handLink, rulesIn } from '../numbers/links';
import { Steps } from '../numbers/notation';
import { operatorsOf, type Solved, type Working } from '../numbers/records';
import { useText } from '../text';
import { Pending } from '../ui/Pending';
import { type Line, Listing, useSearch } from './Listing';
import { isId, type Question } from './question';

function toLine({ typeset, steps }: Working, value: Value): Line {
  return {
    text: `${typeset} = ${String(value).replace('-', '−')}`,
    useSteps: () => ({ words: steps.map((step) => step.text), view: <Steps steps={steps} /> }),
  };
}

export function NumbersAnswer({ question: { puzzle, settings } }: { question: Question }): VNode {
  const text = useText();
  const options = { ...settings, ...PATIENT, numbers: puzzle, detail: true };
  // One solution comes at once, even where listing them all takes minutes.
  const first = useTask('', (signal) => ask<Solved>('numbers', 'solve', options, signal));
  const search = useSearch(first.value?.status === 'solved', (limit, signal) =>
    ask<Solved>('numbers', 'solve', { ...options, all: true, limit }, signal),
  );
  // A proof may come with a note, which the library words.
  useLayoutEffect(() => {
    if (first.value?.status === 'unsolvable' && first.value.note) first.restart();
  }, [text]);
  const solved = search.value?.details.length ? search.value : first.value;
  if (!solved) return <Pending task={first} advice={text.badHand} />;

  const { numbers, target, status, count, details, closest, note } = solved;
  // The game has keys for the four usual signs only.
  const operators = settings.ops ?? operatorsOf(settings.rules);
  const playable = status === 'solved' && !isId(puzzle) && /^[-+*/]*$/.test(operators);
  return (
    <Listing
      {...{ status, count, note, search }}
      found={details.length}
      heading={`${numbers.join(', ')} → ${target}`}
      remark={
        closest &&
        (status === 'unsolvable' ? text.closest : text.closestSoFar)(String(closest.value))
      }
      lines={closest ? [toLine(closest, closest.value)] : details.map((one) => toLine(one, target))}
      play={playable ? handLink(solved, rulesIn(settings)) : undefined}
    />
  );
}
