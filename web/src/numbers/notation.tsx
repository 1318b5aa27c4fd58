// Values and steps as they are written on paper.
import type { VNode } from 'preact';
import type { Step, Value } from 'suan';

import { useText } from '../text';

const SIGNS: Partial<Record<string, string>> = { '-': '−', '*': '×', '/': '÷', j: '‿' };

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
          <span class="slash">/</span>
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

export function Goal({ target }: { target: Value }): VNode {
  return (
    <>
      {useText().make}{' '}
      <b class="target">
        <Numeral value={target} />
      </b>
    </>
  );
}

function StepLine({ step: { left, op, right, result, text } }: { step: Step }): VNode {
  const sum =
    right == null ? (
      text.slice(0, text.lastIndexOf(' = '))
    ) : (
      <>
        <Operand value={left} /> {sign(op)} <Operand value={right} />
      </>
    );
  return (
    <span class="step">
      {sum} ={' '}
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
