import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

import { ask, type Options, QUICK } from '../engine/ask';
import { useTask } from '../engine/useTask';
import { useText } from '../text';
import { Input } from '../ui/fields';
import type { Verdict } from './records';

/** Phones hide these behind a second keyboard. */
const KEYS = ['(', ')', '+', '−', '×', '÷'];

interface Props {
  puzzle: Options;
  onRight: (answer: string) => void;
}

export function TypedAnswer({ puzzle, onRight }: Props): VNode {
  const text = useText();
  const form = useRef<HTMLFormElement>(null);
  const [answer, setAnswer] = useState('');
  const [sent, setSent] = useState(false);
  const { value: verdict, error } = useTask(sent ? text.language + answer : undefined, (signal) =>
    ask<Verdict>('numbers', 'check', { ...puzzle, ...QUICK, answer, lang: text.language }, signal),
  );
  useEffect(() => {
    if (verdict?.correct) onRight(answer);
  }, [verdict]);

  function edit(typed: string): void {
    setAnswer(typed);
    setSent(false);
  }

  function insert(key: string): void {
    const input = form.current?.querySelector('input');
    if (!input) return;
    input.focus();
    input.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    edit(input.value);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    setSent(true);
  }

  return (
    <form class="panel typed" ref={form} onSubmit={onSubmit}>
      <div class="entry">
        <Input label={text.typeAnswer} value={answer} placeholder="(1 + 2) × 8" onChange={edit} />
        <button class="button plain">{text.check}</button>
      </div>
      <div class="keys">
        {KEYS.map((key) => (
          <button key={key} type="button" tabindex={-1} onClick={() => insert(key)}>
            {key}
          </button>
        ))}
      </div>
      <p class="verdict" role="status">
        {error ? text.crashed : verdict && !verdict.correct && verdict.message}
      </p>
    </form>
  );
}
