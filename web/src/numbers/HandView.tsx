import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { Cards, Operators } from './Cards';
import type { Hand } from './records';
import type { Picking } from './usePicking';

const OTHER_KEYS: Partial<Record<string, string>> = { x: '*', '×': '*', '÷': '/', ':': '/' };

interface Props {
  hand: Hand;
  picking: Picking;
  hinted: number[];
  won: boolean;
}

/** The cards and the operators, with their keys. */
export function HandView({ hand, picking, hinted, won }: Props): VNode {
  const view = useRef<HTMLDivElement>(null);
  const first = useRef(hand);

  // A used card takes the focus with it.
  useLayoutEffect(() => {
    if (hand === first.current || document.activeElement !== document.body) return;
    view.current?.querySelector<HTMLElement>(`[data-place="${hand.latest ?? 0}"]`)?.focus();
  }, [hand]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') picking.clear();
    const operator = OTHER_KEYS[event.key] ?? event.key;
    if (operator.length !== 1 || !hand.operators.includes(operator)) return;
    event.preventDefault();
    picking.pickOperator(operator);
  }

  return (
    <div class="hand" ref={view} onKeyDown={onKeyDown}>
      <Cards
        cards={hand.cards}
        tiles={!hand.uses_all}
        picked={picking.places}
        hinted={hinted}
        frozen={won}
        onPick={picking.pickCard}
      />
      {!won && (
        <Operators
          operators={hand.operators}
          chosen={picking.operator}
          onChoose={picking.pickOperator}
        />
      )}
    </div>
  );
}
