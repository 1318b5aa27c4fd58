import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import { writeLink } from '../app/link';
import { ask, QUICK } from '../engine/ask';
import { useTask } from '../engine/useTask';
import type { GameProps } from '../play/family';
import { type Saying, Table } from '../play/Table';
import { Unplayable } from '../play/Unplayable';
import { type Hints, useHints } from '../play/useHints';
import { usePlay } from '../play/usePlay';
import { type Text, useText } from '../text';
import { Busy } from '../ui/notices';
import { Cards, Operators } from './Cards';
import { handLink, linkedHand } from './links';
import { Numeral, Operand, sign, Steps } from './notation';
import type { Hand, Hint, Solved } from './records';
import { TypedAnswer } from './TypedAnswer';
import { type Picking, usePicking } from './usePicking';

const OTHER_KEYS: Partial<Record<string, string>> = { x: '*', '×': '*', '÷': '/', ':': '/' };

function solutionSaying(text: Text, solved: Solved): Saying {
  const [working] = solved.details;
  if (!working) {
    return { tone: 'hint', words: solved.status === 'unsolvable' ? text.noSolution : text.noHint };
  }
  const words = (
    <>
      <p class="answer">
        {working.typeset} = <Numeral value={solved.target} />
      </p>
      <Steps steps={working.steps} />
    </>
  );
  return { tone: 'hint', words };
}

function pickingSaying(text: Text, hand: Hand, { places, operator }: Picking): Saying {
  const [left, right] = places.map((place) => hand.cards[place]);
  const blank = <span class="blank" role="img" aria-label={text.blank} />;
  const words = (
    <span class="step sum">
      {left ? <Operand value={left.value} /> : blank}
      {operator ? sign(operator) : <span class="blank round" role="img" aria-label={text.blank} />}
      {right ? <Operand value={right.value} /> : blank}
    </span>
  );
  return { tone: 'guide', words };
}

function positionSaying(text: Text, hand: Hand, solved: Solved): Saying {
  const left = hand.cards.filter((card) => card !== null);
  if (left.length === 1) return { tone: 'warning', words: text.missed(String(left[0]?.value)) };
  if (solved.status === 'unsolvable') return { tone: 'warning', words: text.noSolution };
  const words = hand.steps.length > 0 ? text.cardsLeft(left.length) : text.numbersGuide;
  return { tone: 'guide', words };
}

/** The cards that the hint on show names. The first hint names none. */
function hintedPlaces(hand: Hand, { record, left }: Hints<Hint>): number[] {
  if (!record?.step || left === undefined || left > 1) return [];
  const values = hand.cards.map((card) => card && String(card.value));
  const { left: first, right: second } = record.step;
  return [values.indexOf(String(first)), values.lastIndexOf(String(second))];
}

function Game({
  solved,
  rules,
  daily,
  onNext,
}: GameProps & { solved: Solved; rules: string }): VNode {
  const text = useText();
  const puzzle = { numbers: solved.numbers.join(','), target: String(solved.target), rules };
  const hash = handLink(solved, rules);
  const play = usePlay(hash, daily && `${daily} numbers`, (moves) =>
    ask<Hand>('numbers', 'play', { ...puzzle, played: moves.join(';') }),
  );
  const hand = play.position;
  const hints = useHints(play, (signal) => {
    const options = { ...puzzle, ...QUICK, steps: hand?.working, lang: text.language };
    return ask<Hint>('numbers', 'hint', { ...options, 'no-winning': true }, signal);
  });
  const picking = usePicking(hand, play.move);
  const [revealing, setRevealing] = useState(false);
  const [typed, setTyped] = useState<{ answer: string; hand?: Hand }>();
  const board = useRef<HTMLDivElement>(null);
  const moved = useRef(false);

  // A used card takes the focus with it.
  useLayoutEffect(() => {
    if (moved.current && document.activeElement === document.body) {
      board.current?.querySelector<HTMLElement>(`[data-place="${hand?.latest ?? 0}"]`)?.focus();
    }
    moved.current = hand !== undefined;
  }, [hand]);

  if (play.error) return <Unplayable error={play.error} onNext={onNext} />;
  if (!hand) return <Busy label={text.dealing} />;
  const won = play.stars !== undefined;

  const saying = (): Saying => {
    if (revealing) return solutionSaying(text, solved);
    if (picking.places.length > 0 || picking.operator) return pickingSaying(text, hand, picking);
    if (play.fault) return { tone: 'warning', words: text.faults[play.fault] };
    if (!hints.saying) return positionSaying(text, hand, solved);
    return { tone: hints.record?.solvable === false ? 'warning' : 'hint', words: hints.saying };
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || won) return;
    const operator = OTHER_KEYS[event.key] ?? event.key;
    if (event.key === 'Escape') picking.clear();
    if (!hand.operators.includes(operator) || operator.length !== 1) return;
    event.preventDefault();
    setRevealing(false);
    picking.pickOperator(operator);
  };

  const winning = hand.cards[hand.latest ?? 0];
  const side = (
    <>
      {!won && (
        <TypedAnswer
          puzzle={puzzle}
          onRight={(answer) => {
            setTyped({ answer, hand });
            play.win();
          }}
        />
      )}
      <section class="panel working">
        <h2>{hand.steps.length > 0 ? text.yourSteps : text.howToPlay}</h2>
        {hand.steps.length > 0 ? (
          <Steps steps={hand.steps} />
        ) : (
          <p>
            {hand.uses_all ? text.useAll : text.useAny}{' '}
            {hand.fractions ? text.fractions : text.noFractions}
          </p>
        )}
        <p class="keyboard">{text.numbersKeys}</p>
      </section>
    </>
  );

  return (
    <Table
      surface="felt"
      {...{ hash, play, daily, onNext, side }}
      heading={
        <>
          {text.make} <b class="target">{<Numeral value={solved.target} />}</b>
        </>
      }
      saying={saying()}
      answer={
        typed?.hand === hand ? (
          typed.answer
        ) : (
          <>
            {winning?.expression} = <Numeral value={solved.target} />
          </>
        )
      }
      solutions={writeLink('solve', puzzle.numbers, { target: puzzle.target, rules })}
      revealing={revealing && !won}
      onHint={() => {
        picking.clear();
        play.dismiss();
        hints.askForMore();
      }}
      onReveal={() => {
        play.reveal();
        setRevealing(!revealing);
      }}
    >
      <div class="hand" ref={board} onKeyDown={onKeyDown} onClick={() => setRevealing(false)}>
        <Cards
          cards={hand.cards}
          tiles={!hand.uses_all}
          picked={picking.places}
          hinted={hintedPlaces(hand, hints)}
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
    </Table>
  );
}

export function NumbersGame(props: GameProps): VNode {
  const text = useText();
  const puzzle = linkedHand(props.link);
  const { value: solved, error } = useTask('', (signal) =>
    ask<Solved>('numbers', 'solve', { ...puzzle, ...QUICK, detail: true }, signal),
  );
  if (error) return <Unplayable error={error} onNext={props.onNext} />;
  if (!solved) return <Busy label={text.dealing} />;
  return <Game {...props} solved={solved} rules={puzzle.rules} />;
}
