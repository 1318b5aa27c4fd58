// What the table says to the player.
import type { Saying } from '../play/Table';
import type { Text } from '../text';
import { Numeral, Operand, Sentence, sign, Steps } from './notation';
import type { Hand, Solved } from './records';
import type { Picking } from './usePicking';

export function solutionSaying(text: Text, solved: Solved): Saying {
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

export function pickingSaying(text: Text, hand: Hand, { places, operator }: Picking): Saying {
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

export function positionSaying(text: Text, hand: Hand, solved: Solved): Saying {
  const left = hand.cards.filter((card) => card !== null);
  if (left.length === 1)
    return { tone: 'warning', words: <Sentence words={text.missed(String(left[0]?.value))} /> };
  if (solved.status === 'unsolvable') return { tone: 'warning', words: text.noSolution };
  const words = hand.steps.length > 0 ? text.cardsLeft(left.length) : text.numbersGuide;
  return { tone: 'guide', words };
}
