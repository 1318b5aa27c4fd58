import type { Place } from 'suan';

import type { Text } from '../text';

export function typeset(equation: string): string {
  const signs: Partial<Record<string, string>> = { '-': '−', '*': '×', '/': '÷' };
  return equation.replace(/[-+*/=]/g, (symbol, at: number) => {
    const sign = signs[symbol] ?? symbol;
    const startsSide = at === 0 || equation[at - 1] === '=';
    return startsSide ? sign : ` ${sign} `;
  });
}

export function placeName(text: Text, equation: string, [slot, stick]: Place): string {
  const part = text.stickNames[stick] ?? stick;
  const symbol = equation.charAt(slot);
  const alike = (within: string): number => within.split(symbol).length - 1;
  const which = alike(equation) > 1 ? alike(equation.slice(0, slot + 1)) : undefined;
  return text.inSymbol(part, typeset(symbol), which);
}
