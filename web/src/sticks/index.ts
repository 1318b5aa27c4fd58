import { ask, askAll, type Level, QUICK } from '../engine/ask';
import type { Family } from '../play/family';
import { equationLink, linkedEquation } from './links';
import { EquationPreview } from './Replay';
import { SticksGame } from './SticksGame';

export const sticks: Family = {
  name: 'sticks',
  variants: ['1', '2', '3'],
  variantName: (text, variant) => text.moveCount(Number(variant)),
  variantOption: 'moves',
  async deal({ variant: moves, ...dealing }, signal) {
    const options = { ...dealing, moves };
    const dealt = await askAll<{ equation: string }>('sticks', 'generate', options, signal);
    return dealt.map(({ equation }) => equationLink(equation, moves));
  },
  async rate(link, signal) {
    const options = { ...linkedEquation(link), ...QUICK };
    const rating = await ask<{ level: Level; moves?: number }>('sticks', 'rate', options, signal);
    return { level: rating.level, variant: String(rating.moves) };
  },
  Preview: EquationPreview,
  Game: SticksGame,
};
