// The solutions of either family, a line each, and the search for more of them.
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Status, Value } from 'suan';

import { fullAddress } from '../app/route';
import { type Task, useTask } from '../app/useTask';
import { useText } from '../text';
import { Button, CopyButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { Busy, Cause } from '../ui/notices';

const FIRST_LIMIT = 500;
const PAGE = 50;

export interface Search<T> extends Task<T> {
  /** Searches again, and lists more. */
  widen: () => void;
}

/** The last listing stays on show while a longer one is fetched. */
export function useSearch<T>(
  ready: boolean,
  list: (limit: number, signal: AbortSignal) => Promise<T>,
): Search<T> {
  const [limit, setLimit] = useState(FIRST_LIMIT);
  const task = useTask(ready ? String(limit) : undefined, (signal) => list(limit, signal));
  const last = useRef(task.value);
  last.current = task.value ?? last.current;
  return { ...task, value: last.current, widen: () => setLimit(limit * 4) };
}

export interface Line {
  text: string;
  /** Its steps as text, and as they are shown. It is a hook, and may wait until the line is open. */
  useSteps: (isOpen: boolean) => { words?: string[]; view: ComponentChildren };
}

function Entry({ line, startsOpen }: { line: Line; startsOpen: boolean }): VNode {
  const text = useText();
  const [open, setOpen] = useState(startsOpen);
  const { words = [], view } = line.useSteps(open);
  const copied = [line.text, ...(open ? words : [])].join('\n');
  return (
    <li>
      <div class="line">
        <code onClick={() => getSelection()?.isCollapsed && setOpen(!open)}>{line.text}</code>
        <CopyButton look="bare" label={text.copyOne(line.text)} value={copied} />
        <button
          type="button"
          class="button bare"
          aria-label={text.explain(line.text)}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon name="open" />
        </button>
      </div>
      {open && <div class="explanation">{view}</div>}
    </li>
  );
}

interface Props {
  /** The puzzle, as it was understood. */
  heading: string;
  status: Status;
  count?: Value | null;
  /** More about the result, such as the number of moves. */
  remark?: string;
  /** From the library: the limit that was reached, or the bounds of a proof. */
  note?: string;
  lines: Line[];
  /** How many of the lines are solutions, and not a near miss. */
  found: number;
  search: Search<unknown>;
  /** The link that plays the puzzle, if it can be played. */
  play?: string;
}

function Summary({ status, count, found, search }: Props): VNode {
  const text = useText();
  if (status === 'unsolvable') return <>{text.provedUnsolvable}</>;
  if (found === 0) return <>{text.undecided}</>;
  if (count != null) return <>{text.solutionCount(String(count))}</>;
  if (search.running) return <>{text.solvable}</>;
  return <>{text.unfinishedList}</>;
}

export function Listing(props: Props): VNode {
  const text = useText();
  const { count, lines, search } = props;
  const [shown, setShown] = useState(PAGE);
  const note = search.error instanceof Error ? search.error.message : props.note;
  const unlisted = count != null && Number(count) > lines.length;

  function showMore(): void {
    if (shown >= lines.length) search.widen();
    setShown(Math.min(shown, lines.length) * 2);
  }

  return (
    <section class="panel listing">
      <div class="summary" role="status">
        <p class="asked">{props.heading}</p>
        <h2>
          <Summary {...props} />
        </h2>
        {props.remark && <p>{props.remark}</p>}
        {note && <Cause words={note} />}
      </div>
      <div class="row">
        {lines.length > 1 && (
          <CopyButton value={lines.map((line) => `${line.text}\n`).join('')}>
            {unlisted ? text.copyFirst(lines.length) : text.copyAll}
          </CopyButton>
        )}
        <CopyButton icon="link" value={fullAddress(location.hash)}>
          {text.copyLink}
        </CopyButton>
        {props.play && (
          <a class="button plain" href={props.play}>
            <Icon name="play" />
            <span>{text.playIt}</span>
          </a>
        )}
      </div>
      {lines.length > 0 && (
        <ol class="lines">
          {lines.slice(0, shown).map((line, index) => (
            <Entry key={`${index} ${line.text}`} line={line} startsOpen={index === 0} />
          ))}
        </ol>
      )}
      {search.stopped && (
        <Button icon="restart" onClick={search.restart}>
          {text.tryAgain}
        </Button>
      )}
      {search.running ? (
        <Busy label={text.listing} onStop={search.stop} />
      ) : (
        (shown < lines.length || unlisted) && <Button onClick={showMore}>{text.showMore}</Button>
      )}
    </section>
  );
}
