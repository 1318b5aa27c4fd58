import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Place, SticksHints, SticksResult } from 'suan';

import { writeLink } from '../app/link';
import { ask, QUICK } from '../app/library';
import { useTask } from '../app/useTask';
import type { GameProps } from '../play/family';
import { EmptyTable, Unplayable } from '../play/placeholders';
import { type Saying, Table } from '../play/Table';
import { type Hints, useHints } from '../play/useHints';
import { usePlay } from '../play/usePlay';
import { type Text, useText } from '../text';
import { equationLink, type GameRules, linkedEquation, movesOf } from './links';
import { MatchBoard } from './MatchBoard';
import type { Board } from './records';
import { MovesInWords, Replay } from './Replay';
import { solve, useScene } from './requests';
import { typeset } from './words';

function positionSaying(text: Text, board: Board, moves: number, solved: SticksResult): Saying {
  if (solved.status === 'unsolvable') return { tone: 'warning', words: text.noSolution };
  if (board.moved === 0) return { tone: 'guide', words: text.sticksGuide };
  if (board.moved < moves) return { tone: 'guide', words: text.movesLeft(moves - board.moved) };
  if (!board.reading) return { tone: 'warning', words: text.notSymbols };
  const words = board.leading_zero ? text.leadingZero : text.untrue;
  return { tone: 'warning', words: words(typeset(board.reading)) };
}

/** The last hint names where the match goes, the one before it the match, the first its symbol. */
function hintedSpots(board: Board, { record, left }: Hints<SticksHints>): number[] {
  const { from, to } = record?.move ?? {};
  if (!from || !to || left === undefined) return [];
  const find = ([slot, name]: Place): number =>
    board.spots.findIndex(({ cell, stick }) => cell === slot && stick === name);
  if (left === 0) return [find(from), find(to)];
  if (left === 1) return [find(from)];
  return board.matches.filter((at) => board.spots[at]?.cell === from[0]);
}

function Counter({ moved, moves }: { moved: number; moves: number }): VNode {
  return (
    <p class="counter">
      {Array.from({ length: Math.min(moves, 8) }, (_, index) => (
        <i key={index} class={index < moved ? 'spent' : undefined} />
      ))}
      <span>{useText().moved(moved, moves)}</span>
    </p>
  );
}

function Game({
  solved,
  rules,
  chains,
  ...props
}: GameProps & GameRules & { solved: SticksResult }): VNode {
  const text = useText();
  const { equation } = solved;
  const moves = movesOf(solved);
  const most = solved.most_moves ?? solved.moves ?? 1;
  const puzzle = { equation, moves, rules, chains };
  const play = usePlay('sticks', equationLink(equation, moves, puzzle), props, (played) =>
    ask<Board>('sticks', 'play', { ...puzzle, played }),
  );
  const board = play.position;
  const { revealing } = play.game;
  const hints = useHints(play, (signal) => {
    const options = { ...puzzle, ...QUICK, steps: board?.working, 'no-winning': true };
    return ask<SticksHints>('sticks', 'hint', options, signal);
  });
  const [solution] = solved.solutions;
  const scene = useScene(puzzle, revealing ? solution?.equation : undefined);
  const [hold, setHold] = useState<{ board: Board; spot?: number }>();

  if (play.error) return <Unplayable error={play.error} onNext={props.onNext} />;
  if (!board) return <EmptyTable family="sticks" />;
  const held = hold?.board === board ? hold.spot : undefined;

  const saying = (): Saying => {
    if (revealing) {
      const none = solved.status === 'unsolvable' ? text.noSolution : text.noHint;
      if (!solution) return { tone: 'hint', words: none };
      const words = (
        <>
          <p class="answer">{typeset(solution.equation)}</p>
          <MovesInWords words={scene?.words} />
        </>
      );
      return { tone: 'hint', words };
    }
    if (held !== undefined) return { tone: 'guide', words: text.putItDown };
    if (play.fault) return { tone: 'warning', words: text.noMovesLeft };
    if (!hints.saying) return positionSaying(text, board, most, solved);
    return { tone: hints.record?.solvable === false ? 'warning' : 'hint', words: hints.saying };
  };

  const onDrop = (...ends: [from: number, to: number]): void => {
    const places = ends.map((end) => board.spots[end]);
    setHold(undefined);
    play.move(places.map((spot) => spot && `${spot.cell}.${spot.stick}`).join(' -> '));
  };

  const side = (
    <section class="panel working">
      <h2>{text.howToPlay}</h2>
      <p>{text.howToSticks}</p>
      <p class="keyboard">
        {text.sticksKeys} {!props.contest && text.hintKey}
      </p>
    </section>
  );

  return (
    <Table
      family="sticks"
      {...props}
      {...{ play, side }}
      heading={text.moveToFix(moves)}
      saying={saying()}
      answer={typeset(board.reading ?? '')}
      solutions={writeLink('solve', equation, { moves, rules, chains })}
      hintCost={hints.cost}
      onHelp={() => setHold(undefined)}
    >
      {scene && solution ? (
        <Replay scene={scene} equation={equation} becomes={solution.equation} />
      ) : (
        <>
          <MatchBoard
            {...{ equation, board, held, onDrop }}
            hinted={hintedSpots(board, hints)}
            frozen={board.won}
            onHold={(spot) => setHold({ board, spot })}
          />
          {!board.won && <Counter moved={board.moved} moves={most} />}
        </>
      )}
    </Table>
  );
}

export function SticksGame(props: GameProps): VNode {
  const puzzle = linkedEquation(props.link);
  const { value: solved, error } = useTask('', (signal) => solve(puzzle, signal));
  if (error) return <Unplayable error={error} onNext={props.onNext} />;
  if (!solved) return <EmptyTable family="sticks" />;
  return <Game {...props} solved={solved} rules={puzzle.rules} chains={puzzle.chains} />;
}
