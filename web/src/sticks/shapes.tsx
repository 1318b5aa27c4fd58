import type { VNode } from 'preact';

import type { Pose } from './layout';

/** Room at each end, so that neighbours don't touch. */
const INSET = 7;

export function placed({ x, y, angle }: Pose): { transform: string } {
  return { transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` };
}

export function Match({ pose, look = '' }: { pose: Pose; look?: string }): VNode {
  const half = pose.length / 2 - INSET;
  return (
    <g class={`match ${look}`} style={placed(pose)}>
      <g class="lift">
        <rect class="glow" x={-half - 7} y={-14} width={2 * half + 14} height={28} rx={14} />
        <rect class="wood" x={-half} y={-6} width={2 * half - 8} height={12} rx={2.5} />
        <rect class="grain" x={-half} y={2} width={2 * half - 8} height={4} rx={2} />
        <ellipse class="head" cx={half - 11} rx={12} ry={8.8} />
        <ellipse class="shine" cx={half - 9} cy={-3} rx={5} ry={2.2} />
      </g>
    </g>
  );
}

/** The outline of a place, around the origin. */
export function Outline({ pose, look }: { pose: Pose; look: string }): VNode {
  const half = pose.length / 2 - INSET;
  return <rect class={look} x={-half} y={-7} width={2 * half} height={14} rx={7} />;
}

/** A bow from one place to another, which stops short of the match that lands there. */
export function Arrow({ from, to }: { from: Pose; to: Pose }): VNode {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = (dx > 0 ? 1 : -1) * Math.min(0.5, 90 / (Math.hypot(dx, dy) || 1));
  const control = { x: from.x + dx / 2 + dy * bend, y: from.y + dy / 2 - dx * bend };
  const heading = Math.atan2(to.y - control.y, to.x - control.x);
  const tip = { x: to.x - 22 * Math.cos(heading), y: to.y - 22 * Math.sin(heading) };
  return (
    <g class="arrow">
      <path d={`M${from.x} ${from.y}Q${control.x} ${control.y} ${tip.x} ${tip.y}`} />
      <path
        class="tip"
        d="M8 0-9-8v16z"
        transform={`translate(${tip.x} ${tip.y}) rotate(${(heading * 180) / Math.PI})`}
      />
    </g>
  );
}
