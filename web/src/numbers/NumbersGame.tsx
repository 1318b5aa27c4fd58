import type { VNode } from 'preact';
import type { NumbersHints } from 'suan';

import { writeLink } from '../app/link';
import { ask, QUICK } from '../app/library';
import { useTask } from '../app/useTask';
import type { GameProps } from '../play/family';
import { EmptyTable, Unplayable } from '../play/placeholders';
import { type Saying, Table } from '../play/Table';
import { type Hints, useHints } from '../play/useHints';
import { usePlay } from '../play/usePlay';
import { useText } from '../text';
import { Icon } from '../ui/Icon';
import { HandView } from './HandView';
import { handLink, linkedHand, type Rules, rulesIn } from './links';
import { Goal, Numeral, Sentence, Steps } from './notation';
import type { Hand, Solved } from './records';
import { likeliest, solve } from './requests';
import { pickingSaying, positionSaying, solutionSaying } from './sayings';
import { TypedAnswer } from './TypedAnswer';
import { usePicking } from './usePicking';

/** The cards that the hint on show names. The first hint names none. */
function hintedPlaces(hand: Hand, { record, left }: Hints<NumbersHints>): number[] {
  if (!record?.step || left === undefined || left > 1) return [];
  const values = hand.cards.map((card) => card && String(card.value));
  const { left: first, right: second } = record.step;
  return [values.indexOf(String(first)), values.lastIndexOf(String(second))];
}

function Rule({ words }: { words: string }): VNode {
  return (
    <>
      <br />
      {words}
    </>
  );
}

function Working({ hand, hasHints }: { hand: Hand; hasHints: boolean }): VNode {
  const text = useText();
  const begun = hand.steps.length > 0;
  return (
    <section class="panel working">
      <h2>{begun ? text.yourSteps : text.howToPlay}</h2>
      {begun ? (
        <Steps steps={hand.steps} />
      ) : (
        <p>
          {hand.uses_all ? text.useAll : text.useAny}
          <br />
          {hand.fractions ? text.fractions : text.noFractions}
          {hand.fixed_order && <Rule words={text.keepOrder} />}
          {!hand.brackets && <Rule words={text.withoutBrackets} />}
        </p>
      )}
      <p class="keyboard">
        {text.numbersKeys} {hasHints && text.hintKey}
      </p>
    </section>
  );
}

function Game({ solved, rules, ...props }: GameProps & { solved: Solved; rules: Rules }): VNode {
  const text = useText();
  const puzzle = { numbers: solved.numbers.join(','), target: String(solved.target), ...rules };
  const play = usePlay('numbers', handLink(solved, rules), props, (played) =>
    ask<Hand>('numbers', 'play', { ...puzzle, played }),
  );
  const { position: hand, game, won } = play;
  const hints = useHints(play, (signal) => {
    const options = { ...puzzle, ...QUICK, steps: hand?.working, 'no-winning': true };
    return ask<NumbersHints>('numbers', 'hint', options, signal);
  });
  const shown = useTask(game.revealing ? '' : undefined, (signal) => likeliest(puzzle, signal));
  const picking = usePicking(hand, play.move);

  if (play.error) return <Unplayable error={play.error} onNext={props.onNext} />;
  if (!hand) return <EmptyTable family="numbers" />;

  const saying = (): Saying => {
    if (picking.places.length > 0 || picking.operator) return pickingSaying(text, hand, picking);
    if (play.fault) return { tone: 'warning', words: play.fault };
    if (shown.running) return { tone: 'hint', words: text.thinking };
    if (game.revealing) return solutionSaying(text, shown.value ?? solved);
    if (!hints.saying) return positionSaying(text, hand, solved);
    return {
      tone: hints.record?.solvable === false ? 'warning' : 'hint',
      words: <Sentence words={hints.saying} />,
    };
  };

  const made = hand.latest === undefined ? undefined : hand.cards[hand.latest]?.expression;
  const target = <Numeral value={solved.target} />;
  const side = (
    <>
      {!won && <TypedAnswer {...{ puzzle, hand, play }} />}
      <Working hand={hand} hasHints={!props.contest} />
      {rules.rules === 'countdown' && !props.contest && (
        <a class="button plain" href={writeLink('countdown')}>
          <Icon name="countdown" />
          <span>{text.titles.countdown}</span>
        </a>
      )}
    </>
  );

  return (
    <Table
      {...props}
      {...{ play, side }}
      family="numbers"
      heading={<Goal target={solved.target} />}
      saying={saying()}
      answer={
        game.won === 'draft' ? (
          game.draft
        ) : (
          <>
            {made && `${made} = `}
            {target}
          </>
        )
      }
      solutions={writeLink('solve', puzzle.numbers, { target: puzzle.target, ...rules })}
      hintCost={hints.cost}
      onHelp={picking.clear}
    >
      <HandView {...{ hand, picking, won }} hinted={hintedPlaces(hand, hints)} />
    </Table>
  );
}

export function NumbersGame(props: GameProps): VNode {
  const { value: solved, error } = useTask('', (signal) => solve(linkedHand(props.link), signal));
  if (error) return <Unplayable error={error} onNext={props.onNext} />;
  if (!solved) return <EmptyTable family="numbers" />;
  return <Game {...props} solved={solved} rules={rulesIn(props.link.options)} />;
}
