import type { Value } from 'suan';

import { type Link, writeLink } from '../app/link';

export interface DealtHand {
  numbers: Value[];
  target: Value;
}

/** A preset, and the options that override it. They are named like the flags of the command. */
export type Rules = Link['options'];

export const RULE_OPTIONS = ['rules', 'use', 'values', 'ops', 'fixed-order', 'no-brackets'];

export function rulesIn(options: Link['options']): Rules {
  const given = RULE_OPTIONS.filter((name) => options[name]);
  return { rules: '24', ...Object.fromEntries(given.map((name) => [name, options[name]])) };
}

export function handLink({ numbers, target }: DealtHand, rules: Rules): string {
  const usual = rules.rules === '24';
  return writeLink('numbers', numbers.join(','), {
    target: usual && target === 24 ? undefined : String(target),
    ...rules,
    rules: usual ? undefined : rules.rules,
  });
}

export function linkedHand({ subject, options }: Link): Link['options'] {
  return { numbers: subject, target: options.target, ...rulesIn(options) };
}
