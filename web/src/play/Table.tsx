// What the two games share on screen: the table, its messages, the tools and the win.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { fullAddress } from '../app/route';
import type { FamilyName } from '../engine/ask';
import { useText } from '../text';
import { Button, CopyButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { Stars } from '../ui/Stars';
import type { GameProps } from './family';
import type { Play, Position } from './usePlay';

export interface Saying {
  tone: 'guide' | 'hint' | 'warning';
  words: ComponentChildren;
}

interface TableProps extends Omit<GameProps, 'link'> {
  family: FamilyName;
  /** The link that reopens the puzzle. */
  hash: string;
  play: Play<Position>;
  heading: ComponentChildren;
  saying: Saying;
  /** The answer that won. */
  answer: ComponentChildren;
  /** The link that lists the solutions. */
  solutions: string;
  revealing: boolean;
  onHint: () => void;
  onReveal: () => void;
  side: ComponentChildren;
  children: ComponentChildren;
}

const CONFETTI = Array.from({ length: 28 }, (_, index) => (
  <i key={index} style={{ '--n': index, '--drift': (index * 7) % 11 }} />
));

// The game that had the focus is gone by the time that the next one is dealt.
let focusNextTable = false;

function Win(props: TableProps & { stars: number }): VNode {
  const text = useText();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.querySelector('button')?.focus(), []);
  return (
    <div class="win" ref={panel}>
      {props.stars > 0 && <div class="confetti">{CONFETTI}</div>}
      <div role="alert">
        <Stars count={props.stars} />
        <h2>{text.praise[props.stars]}</h2>
        <p class="answer">{props.answer}</p>
      </div>
      <div class="row">
        <Button look="primary" icon="next" onClick={props.onNext}>
          {props.daily ? text.backToDaily : text.nextPuzzle}
        </Button>
        <a href={props.solutions}>{text.allSolutions}</a>
      </div>
    </div>
  );
}

function Tools(props: TableProps): VNode {
  const text = useText();
  const { play, revealing } = props;
  const won = play.stars !== undefined;
  const atStart = play.attempt.moves.length === 0;
  return (
    <div class="tools" role="group" aria-label={text.tools}>
      {won ? (
        <Button look="tool" icon="restart" onClick={play.restart}>
          {text.again}
        </Button>
      ) : (
        <Button look="tool" icon="undo" disabled={atStart || revealing} onClick={play.undo}>
          {text.undo}
        </Button>
      )}
      <Button look="tool" icon="hint" disabled={won || revealing} onClick={props.onHint}>
        {text.hint}
      </Button>
      <Button look="tool" icon="reveal" disabled={won} onClick={props.onReveal}>
        {revealing ? text.hideSolution : text.showSolution}
      </Button>
      <CopyButton look="tool" icon="link" value={fullAddress(props.hash)}>
        {text.copyLink}
      </CopyButton>
      <Button look="tool" icon={props.daily ? 'daily' : 'shuffle'} onClick={props.onNext}>
        {props.daily ? text.back : text.newPuzzle}
      </Button>
    </div>
  );
}

export function Table(given: TableProps): VNode {
  const { play, saying } = given;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (focusNextTable) heading.current?.focus({ preventScroll: true });
    focusNextTable = false;
  }, []);

  function onNext(): void {
    focusNextTable = !given.daily;
    given.onNext();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const undoes =
      event.key === 'Backspace' || (event.key === 'z' && (event.ctrlKey || event.metaKey));
    if (!undoes || play.stars !== undefined || given.revealing) return;
    event.preventDefault();
    play.undo();
  }

  const props = { ...given, onNext };
  return (
    <div class="game">
      <div onKeyDown={onKeyDown}>
        <section class={`table ${props.family}`}>
          <h2 class="goal" tabindex={-1} ref={heading}>
            {props.heading}
          </h2>
          {props.children}
          {play.stars === undefined ? (
            <div class={`saying ${saying.tone}`} role="status">
              {saying.tone === 'hint' && <Icon name="hint" />}
              <div>{saying.words}</div>
            </div>
          ) : (
            <Win {...props} stars={play.stars} />
          )}
        </section>
        <Tools {...props} />
      </div>
      <div class="side">{props.side}</div>
    </div>
  );
}
