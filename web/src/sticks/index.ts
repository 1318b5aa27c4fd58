import type { Level, SticksResult } from 'suan';

import { ask, askAll, LEVELS, QUICK } from '../app/library';
import type { Family } from '../play/family';
import { equationLink, linkedEquation, movesOf } from './links';
import { EquationPreview } from './Replay';
import { SticksGame } from './SticksGame';
import { SticksLesson } from './SticksLesson';

export const sticks: Family = {
  name: 'sticks',
  variants: ['1', '2', '3'],
  otherVariants: ['1..2', '1..3', '2..3'],
  variantName: (text, variant) => text.moveCount(variant.replace('..', '–')),
  variantOption: 'moves',
  levels: (moves) => (moves === '3' ? LEVELS.slice(1) : LEVELS),
  async deal({ variant: moves, ...dealing }, signal) {
    // The youngest players get numbers of one digit.
    const options = { ...dealing, moves, digits: dealing.level === 'easy' ? 1 : undefined };
    const dealt = await askAll<{ equation: string }>('sticks', 'generate', options, signal);
    return dealt.map(({ equation }) => equationLink(equation, moves));
  },
  async rate(link, signal) {
    const options = { ...linkedEquation(link), ...QUICK };
    const { level } = await ask<{ level: Level }>('sticks', 'rate', options, signal);
    const solved = await ask<SticksResult>('sticks', 'solve', { ...options, limit: 0 }, signal);
    return { level, variant: movesOf(solved) };
  },
  Preview: EquationPreview,
  Game: SticksGame,
  Lesson: SticksLesson,
};
