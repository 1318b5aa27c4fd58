import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Link } from '../app/link';
import { visit } from '../app/route';
import { useText } from '../text';
import { Input, labelled, Segments } from '../ui/fields';
import { Icon } from '../ui/Icon';
import { NumbersAnswer } from './NumbersAnswer';
import { guessFamily, type Question, questionLink, readQuestion } from './question';
import { NumbersFields, SticksFields } from './RuleFields';
import { SticksAnswer } from './SticksAnswer';

const EXAMPLES: Question[] = [
  { family: 'numbers', puzzle: '3 3 8 8', settings: {} },
  { family: 'numbers', puzzle: '25 50 75 100 3 6 = 952', settings: { rules: 'countdown' } },
  { family: 'sticks', puzzle: '6+4=4', settings: {} },
  { family: 'sticks', puzzle: '59+12=98', settings: { moves: '2' } },
];

function Examples(): VNode {
  return (
    <p class="examples">
      <span>{useText().tryThese}</span>
      {EXAMPLES.map((example) => (
        <a key={example.puzzle} href={questionLink(example)}>
          {example.puzzle}
        </a>
      ))}
    </p>
  );
}

export function SolvePage({ link }: { link: Link }): VNode {
  const text = useText();
  const asked = readQuestion(link);
  const hash = questionLink(asked);
  const [draft, setDraft] = useState(asked);
  const [runs, setRuns] = useState(0);
  useLayoutEffect(() => setDraft(asked), [hash]);

  // On a phone the answer starts below the form.
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (asked.puzzle) start.current?.scrollIntoView({ block: 'nearest' });
  }, [hash, runs]);

  // Each family keeps its settings, since half-typed text may look like the other's puzzle.
  const [shelved, setShelved] = useState<Question['settings']>({});
  function edit(puzzle: string, family: Question['family']): void {
    if (family !== draft.family) setShelved(draft.settings);
    setDraft({ puzzle, family, settings: family === draft.family ? draft.settings : shelved });
  }

  function onType(puzzle: string): void {
    const guess = guessFamily(puzzle);
    const changed = guess !== guessFamily(draft.puzzle) || /\w[\s,]+\w/.test(puzzle);
    edit(puzzle, changed && puzzle.length > 1 ? guess : draft.family);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (questionLink(draft) === hash) setRuns(runs + 1);
    visit(questionLink(draft));
  }

  const Fields = draft.family === 'numbers' ? NumbersFields : SticksFields;
  const Answer = asked.family === 'numbers' ? NumbersAnswer : SticksAnswer;
  return (
    <div class="workspace">
      <form class="panel form" onSubmit={onSubmit}>
        <h1>{text.solveTitle}</h1>
        <Segments
          label={text.game}
          choices={labelled(['numbers', 'sticks'] as const, text.pages)}
          value={draft.family}
          onChange={(family) => edit(draft.puzzle, family)}
        />
        <div class="large">
          <Input
            label={text.puzzleLabels[draft.family]}
            value={draft.puzzle}
            placeholder={draft.family === 'numbers' ? '3 3 8 8' : '6+4=4'}
            onChange={onType}
          />
        </div>
        <Fields
          settings={draft.settings}
          onChange={(changes) =>
            setDraft({ ...draft, settings: { ...draft.settings, ...changes } })
          }
        />
        <button class="button primary">
          <Icon name="solve" />
          <span>{text.solve}</span>
        </button>
      </form>
      <div class="outcome">
        <div class="start" ref={start} />
        {asked.puzzle ? <Answer key={`${runs} ${hash}`} question={asked} /> : <Examples />}
      </div>
    </div>
  );
}
