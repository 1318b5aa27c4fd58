import type { VNode } from 'preact';
import type { Value } from 'suan';

import type { Link } from '../app/link';
import { useText } from '../text';
import { Numeral, sign } from './notation';
import type { Card } from './records';

const SUITS = [
  'M12 2C9 7 3 9 3 14a4.5 4.5 0 0 0 8 2.8L9.5 22h5L13 16.8A4.5 4.5 0 0 0 21 14c0-5-6-7-9-12',
  'M12 22C9 17 2.5 13.5 2.5 8A4.9 4.9 0 0 1 12 6.5 4.9 4.9 0 0 1 21.5 8c0 5.5-6.5 9-9.5 14',
  'M12 2a4.5 4.5 0 0 0-3.5 7.4A4.5 4.5 0 1 0 11 16l-1.5 6h5L13 16a4.5 4.5 0 1 0 2.5-6.6A4.5 4.5 0 0 0 12 2',
  'M12 1q3.5 6 8.5 11-5 5-8.5 11-3.5-6-8.5-11 5-5 8.5-11',
];

function Face({ card, place }: { card: Card; place: number }): VNode {
  const suit = (
    <svg class="suit" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SUITS[place % SUITS.length]} />
    </svg>
  );
  const longest = Math.max(
    ...String(card.value)
      .split('/')
      .map((part) => part.length),
  );
  return (
    <span class={`face ${card.expression ? 'made' : 'dealt'}`} style={{ '--length': longest }}>
      {!card.expression && suit}
      <Numeral value={card.value} />
      {!card.expression && suit}
    </span>
  );
}

export function HandPicture({ values, tiles }: { values: Value[]; tiles?: boolean }): VNode {
  return (
    <div class={tiles ? 'cards tiles' : 'cards'} style={{ '--count': values.length }}>
      {values.map((value, place) => (
        <span key={place} class="card" style={{ '--place': place }}>
          <Face card={{ value, expression: '' }} place={place} />
        </span>
      ))}
    </div>
  );
}

export function HandPreview({ link }: { link: Link }): VNode {
  return <HandPicture values={link.subject.split(',')} />;
}

/** Moves the focus along a row of buttons. */
function followArrows(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (step === undefined || event.altKey || !(event.currentTarget instanceof Element)) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const index = buttons.findIndex((button) => button === document.activeElement);
  buttons.at((index + step) % buttons.length)?.focus();
}

interface CardsProps {
  cards: (Card | null)[];
  tiles: boolean;
  picked: number[];
  hinted: number[];
  frozen: boolean;
  onPick: (place: number) => void;
}

export function Cards({ cards, tiles, picked, hinted, frozen, onPick }: CardsProps): VNode {
  return (
    <div
      class={tiles ? 'cards tiles' : 'cards'}
      style={{ '--count': cards.length }}
      role="group"
      aria-label={useText().cards}
      onKeyDown={followArrows}
    >
      {cards.map((card, place) =>
        card ? (
          <button
            key={place}
            type="button"
            class={hinted.includes(place) ? 'card hinted' : 'card'}
            style={{ '--place': place }}
            data-place={place}
            aria-label={String(card.value)}
            aria-pressed={picked.includes(place)}
            disabled={frozen}
            onClick={() => onPick(place)}
          >
            <Face key={card.expression} card={card} place={place} />
          </button>
        ) : (
          <span key={`used ${place}`} class="card used" />
        ),
      )}
    </div>
  );
}

interface OperatorsProps {
  operators: string;
  chosen?: string;
  onChoose: (operator: string) => void;
}

export function Operators({ operators, chosen, onChoose }: OperatorsProps): VNode {
  const text = useText();
  return (
    <div class="operators" role="group" aria-label={text.operators} onKeyDown={followArrows}>
      {Array.from(operators, (operator) => (
        <button
          key={operator}
          type="button"
          aria-label={text.operatorNames[operator]}
          aria-pressed={operator === chosen}
          onClick={() => onChoose(operator)}
        >
          {sign(operator)}
        </button>
      ))}
    </div>
  );
}
