import type { ComponentChildren, VNode } from 'preact';

import { Refusal } from '../engine/ask';
import { useText } from '../text';
import { Button } from './Button';

interface ProblemProps {
  error: unknown;
  /** What to say if the input was at fault. */
  advice: string;
  children?: ComponentChildren;
}

export function Problem({ error, advice, children }: ProblemProps): VNode {
  const text = useText();
  const cause = error instanceof Error ? error.message : String(error);
  return (
    <div class="panel problem" role="alert">
      <p>
        <strong>{error instanceof Refusal ? advice : text.crashed}</strong>
      </p>
      <p lang="en" class="cause">
        {cause}
      </p>
      {children}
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
