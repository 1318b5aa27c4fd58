// Values and steps as they are written on paper.
import type { VNode } from 'preact';

import type { Value } from '../engine/ask';
import type { Step } from './records';

const SIGNS: Partial<Record<string, string>> = { '-': '−', '*': '×', '/': '÷', r: '√', j: '‿' };

export function sign(operator: string): string {
  return SIGNS[operator] ?? operator;
}

export function Numeral({ value }: { value: Value }): VNode {
  const [, minus, above, below] = /^(-?)([^/]*)\/?(.*)$/.exec(String(value)) ?? [];
  return (
    <span class="numeral">
      {minus && '−'}
      {below ? (
        <span class="fraction">
          <span>{above}</span>
          <span class="unseen">/</span>
          <span>{below}</span>
        </span>
      ) : (
        above
      )}
    </span>
  );
}

/** A sentence, with its fractions drawn as fractions. */
export function Sentence({ words }: { words: string }): VNode {
  const parts = words.replace(/\((\d+\/\d+)\)/g, '$1').split(/(\d+\/\d+)/);
  return (
    <>{parts.map((part, index) => (index % 2 ? <Numeral key={index} value={part} /> : part))}</>
  );
}

export function Operand({ value }: { value: Value }): VNode {
  const numeral = <Numeral value={value} />;
  return String(value).startsWith('-') ? <span class="numeral">({numeral})</span> : numeral;
}

export function StepLine({ step }: { step: Step }): VNode {
  const { left, op, right, result } = step;
  const isRoot = sign(op) === '√';
  return (
    <span class="step">
      {isRoot && '√'}
      <Operand value={left} />
      {!isRoot && ` ${sign(op)} `}
      {right != null && <Operand value={right} />}
      {' = '}
      <b>
        <Numeral value={result} />
      </b>
    </span>
  );
}

export function Steps({ steps }: { steps: Step[] }): VNode {
  return (
    <ol class="steps">
      {steps.map((step, index) => (
        <li key={index}>
          <StepLine step={step} />
        </li>
      ))}
    </ol>
  );
}
