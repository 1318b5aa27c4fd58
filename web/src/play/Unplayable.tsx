import type { VNode } from 'preact';

import { useText } from '../text';
import { Button } from '../ui/Button';
import { Problem } from '../ui/notices';

export function Unplayable({ error, onNext }: { error: unknown; onNext: () => void }): VNode {
  const text = useText();
  return (
    <Problem error={error} advice={text.badLink}>
      <Button look="primary" icon="shuffle" onClick={onNext}>
        {text.anotherPuzzle}
      </Button>
    </Problem>
  );
}
