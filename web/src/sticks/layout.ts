// Where the cells of an equation stand on screen.
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

import type { Point, Spot } from './records';

const CELL_HEIGHT = 200;
const NARROWEST_SYMBOL = 24;
const GAP = { x: 38, y: 66 };
const MARGIN = 26;
/** In screen pixels: below this a finger can't tell matches apart, so the row wraps. */
const NARROWEST_CELL = 46;
const LARGEST_SCALE = 0.9;

/** A match on the board: its middle, and the direction of its head in degrees. */
export interface Pose {
  x: number;
  y: number;
  angle: number;
  length: number;
}

export interface Layout {
  viewBox: string;
  /** In screen pixels. */
  widest: number;
  pose: (spot: Spot) => Pose;
}

/** Breaks before "=" where it can, and otherwise before another sign. */
function wrap(cells: string, perRow: number): string[] {
  if (cells.length <= perRow) return [cells];
  const head = cells.slice(0, perRow + 1);
  const equals = head.lastIndexOf('=');
  const sign = Math.max(...Array.from('+-*/', (symbol) => head.lastIndexOf(symbol)));
  const end = [equals, sign].find((index) => index > 1) ?? perRow;
  return [cells.slice(0, end), ...wrap(cells.slice(end), perRow)];
}

/** A cell is as wide as what is drawn in it, so that a lone 1 leaves no hole. */
function extents(count: number, spots: Spot[]): { left: number; width: number }[] {
  return Array.from({ length: count }, (_, cell) => {
    const own = spots.filter((spot) => spot.cell === cell);
    const edges = own.flatMap(({ head, tail }) => [head[0], tail[0]]);
    if (edges.length === 0) return { left: 0, width: 0 };
    const [left, right] = [Math.min(...edges), Math.max(...edges)];
    const width = Math.max(right - left, NARROWEST_SYMBOL);
    return { left: (left + right - width) / 2, width };
  });
}

function layOut(cells: string, spots: Spot[], screenWidth: number): Layout {
  const boxes = extents(cells.length, spots);
  const rows = wrap(cells, Math.max(5, Math.floor(screenWidth / NARROWEST_CELL))).map((row) => {
    const own = boxes.splice(0, row.length);
    return { own, width: own.reduce((sum, box) => sum + box.width + GAP.x, -GAP.x) };
  });
  const widest = Math.max(...rows.map((row) => row.width));
  const corners = rows.flatMap(({ own, width }, line) => {
    let end = (widest - width) / 2;
    return own.map((box): Point => {
      const start = end;
      end += box.width + GAP.x;
      return [start - box.left, line * (CELL_HEIGHT + GAP.y)];
    });
  });
  const height = rows.length * (CELL_HEIGHT + GAP.y) - GAP.y;
  return {
    viewBox: [-MARGIN, -MARGIN, widest + 2 * MARGIN, height + 2 * MARGIN].join(' '),
    widest: (widest + 2 * MARGIN) * LARGEST_SCALE,
    pose({ cell, head: [headX, headY], tail: [tailX, tailY] }) {
      const [left, top] = corners[cell] ?? [0, 0];
      return {
        x: left + (headX + tailX) / 2,
        y: top + (headY + tailY) / 2,
        angle: (Math.atan2(headY - tailY, headX - tailX) * 180) / Math.PI,
        length: Math.hypot(headX - tailX, headY - tailY),
      };
    },
  };
}

/** Fits the cells to the element that the reference is given to. */
export function useLayout(
  cells: string,
  spots: Spot[],
  wraps = true,
): [Layout, RefObject<HTMLDivElement | null>] {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(Math.min(innerWidth - 50, 600));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return [layOut(cells, spots, wraps ? width : Infinity), frame];
}

export function distance({ x, y, angle, length }: Pose, [pointX, pointY]: Point): number {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const along = Math.abs((pointX - x) * cos + (pointY - y) * sin);
  const across = (pointY - y) * cos - (pointX - x) * sin;
  // The ends are left out, since neighbours meet there.
  return Math.hypot(Math.max(0, along - length * 0.4), across);
}
