import type { Level } from 'suan';

import { oneOf } from '../app/link';
import { ask, askAll, LEVELS, QUICK } from '../app/library';
import type { Family } from '../play/family';
import { HandPreview } from './Cards';
import { type DealtHand, handLink, linkedHand } from './links';
import { NumbersGame } from './NumbersGame';
import { NumbersLesson } from './NumbersLesson';
import { PRESETS } from './records';

export const numbers: Family = {
  name: 'numbers',
  variants: ['24', 'countdown'],
  otherVariants: ['krypto', 'digits', 'make10'],
  variantName(text, variant) {
    const preset = oneOf(PRESETS, variant);
    return preset ? text.numbersPresets[preset] : variant;
  },
  variantOption: 'rules',
  levels: () => LEVELS,
  async deal({ variant: rules, ...dealing }, signal) {
    const dealt = await askAll<DealtHand>('numbers', 'generate', { ...dealing, rules }, signal);
    return dealt.map((hand) => handLink(hand, { rules }));
  },
  async rate(link, signal) {
    const options = { ...linkedHand(link), ...QUICK };
    const { level } = await ask<{ level?: Level }>('numbers', 'rate', options, signal);
    return { level, variant: link.options.rules ?? '24' };
  },
  Preview: HandPreview,
  Game: NumbersGame,
  Lesson: NumbersLesson,
};
