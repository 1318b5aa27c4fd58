import { type Link, writeLink } from '../app/link';
import type { Value } from '../engine/ask';

export interface DealtHand {
  numbers: Value[];
  target: Value;
}

export function handLink({ numbers, target }: DealtHand, rules: string): string {
  const usual = rules === '24';
  return writeLink('numbers', numbers.join(','), {
    target: usual && target === 24 ? undefined : String(target),
    rules: usual ? undefined : rules,
  });
}

export function linkedHand({ subject, options }: Link): {
  numbers: string;
  target?: string;
  rules: string;
} {
  return { numbers: subject, target: options.target, rules: options.rules ?? '24' };
}
