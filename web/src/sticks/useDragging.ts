// Moving a match by pointer: drag it, or tap it and then a place. The nearest place counts, so a
// finger need not hit a match exactly.
import type { TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';

import { distance, type Pose } from './layout';
import type { Point } from './records';

const REACH = 55;
/** Within this of two crossed matches, the upper one is meant. */
const HALF_A_MATCH = 9;
/** In screen pixels. A press that strays less is a tap. */
const SLOP = 7;

type Pointer = TargetedPointerEvent<SVGSVGElement>;

interface Surface {
  poses: Pose[];
  isFilled: (spot: number) => boolean;
  held?: number;
  onHold: (spot?: number) => void;
  onDrop: (from: number, to: number) => void;
}

export interface Dragging {
  /** Where the held match is while it is dragged, and where it would land. */
  drag?: { point: Point; over?: number };
  handlers: Record<
    'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
    (event: Pointer) => void
  >;
}

function pointOf({ currentTarget, clientX, clientY }: Pointer): Point {
  const toBoard = currentTarget.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return [x, y];
}

function nearest(
  poses: Pose[],
  point: Point,
  counts: (spot: number) => boolean,
): number | undefined {
  let best: number | undefined;
  let least = REACH;
  poses.forEach((pose, spot) => {
    const away = Math.max(HALF_A_MATCH, distance(pose, point));
    if (counts(spot) && away <= least) [best, least] = [spot, away];
  });
  return best;
}

export function useDragging({ poses, isFilled, held, onHold, onDrop }: Surface): Dragging {
  const [drag, setDrag] = useState<Dragging['drag']>();
  const press = useRef<{ spot: number; at: Point; wasHeld: boolean; strayed: boolean }>(undefined);

  function landing(event: Pointer, from: number): number | undefined {
    const spot = nearest(poses, pointOf(event), (other) => other === from || !isFilled(other));
    return spot === from ? undefined : spot;
  }

  function onPointerDown(event: Pointer): void {
    if (!event.isPrimary || event.button !== 0) return;
    const spot = nearest(poses, pointOf(event), (other) => held !== undefined || isFilled(other));
    if (spot === undefined) {
      onHold();
    } else if (isFilled(spot)) {
      const at: Point = [event.clientX, event.clientY];
      press.current = { spot, at, wasHeld: spot === held, strayed: false };
      event.currentTarget.setPointerCapture(event.pointerId);
      onHold(spot);
    } else if (held !== undefined) {
      onDrop(held, spot);
    }
  }

  function onPointerMove(event: Pointer): void {
    const pressed = press.current;
    if (!pressed || !event.isPrimary) return;
    const [x, y] = pressed.at;
    pressed.strayed ||= Math.hypot(event.clientX - x, event.clientY - y) > SLOP;
    if (pressed.strayed) setDrag({ point: pointOf(event), over: landing(event, pressed.spot) });
  }

  function onPointerCancel(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  function onPointerUp(event: Pointer): void {
    const pressed = press.current;
    if (!pressed || !event.isPrimary) return;
    onPointerCancel();
    const to = pressed.strayed ? landing(event, pressed.spot) : undefined;
    if (to !== undefined) onDrop(pressed.spot, to);
    else if (pressed.wasHeld) onHold();
  }

  return { drag, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel } };
}
