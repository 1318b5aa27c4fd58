import { type Link, writeLink } from '../app/link';

export function equationLink(equation: string, moves: number | string, rules = 'classic'): string {
  return writeLink('sticks', equation, {
    moves: String(moves),
    rules: rules === 'classic' ? undefined : rules,
  });
}

export function linkedEquation({ subject, options }: Link): {
  equation: string;
  moves?: string;
  rules: string;
} {
  return { equation: subject, moves: options.moves, rules: options.rules ?? 'classic' };
}
