import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { InputError } from 'suan';

import { useText } from '../text';
import { Button } from './Button';

/** Scrolls an element into sight whenever it has something new to say. */
export function useInSight<T extends Element>(news: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  useLayoutEffect(() => {
    if (news) element.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return element;
}

/** A sentence from the library, with the page's controls in place of the command's flags. */
export function Cause({ words }: { words: string }): VNode {
  const { controls, quoted } = useText();
  const worded = words.replace(/--([a-z][a-z-]*)/g, (_, name: string) =>
    quoted(controls[name] ?? name),
  );
  return <p class="cause">{worded.charAt(0).toUpperCase() + worded.slice(1)}</p>;
}

interface ProblemProps {
  error: unknown;
  /** What to say if the input was at fault. */
  advice: string;
  children?: ComponentChildren;
}

export function Problem({ error, advice, children }: ProblemProps): VNode {
  const text = useText();
  return (
    <div class="panel problem" role="alert" ref={useInSight<HTMLDivElement>(error)}>
      <p>
        <strong>{error instanceof InputError ? advice : text.crashed}</strong>
      </p>
      <Cause words={error instanceof Error ? error.message : String(error)} />
      {children}
    </div>
  );
}

interface NoticeProps {
  words: string;
  onClose?: () => void;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Notice({ words, onClose, children }: NoticeProps): VNode {
  const text = useText();
  return (
    <div class="notice" role="alert" ref={useInSight<HTMLDivElement>(words)}>
      <p>{words}</p>
      {onClose && <Button look="bare" icon="close" label={text.close} onClick={onClose} />}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

/** Fades in late, so that quick work shows nothing. */
export function Busy({ label, onStop }: { label: string; onStop?: () => void }): VNode {
  const text = useText();
  return (
    <div class="busy" role="status">
      <span class="spinner" />
      <span>{label}</span>
      {onStop && (
        <Button icon="stop" onClick={onStop}>
          {text.stop}
        </Button>
      )}
    </div>
  );
}
