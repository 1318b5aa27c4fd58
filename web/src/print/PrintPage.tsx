// Worksheets. The link holds the whole form, so that it prints the same sheet again.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

import { FAMILIES } from '../app/families';
import { type Link, oneOf, writeLink } from '../app/link';
import { fullAddress, redirect } from '../app/route';
import { askAll, LEVELS, PATIENT, randomSeed } from '../engine/ask';
import { useTask } from '../engine/useTask';
import { numbers } from '../numbers';
import type { Family } from '../play/family';
import { useText } from '../text';
import { Button, CopyButton } from '../ui/Button';
import { Input, labelled, Segments, Select, Tick } from '../ui/fields';
import { Pending } from '../ui/Pending';

const PAPERS = ['a4', 'letter'] as const;
const TYPING_PAUSE_MS = 300;

interface Sheet {
  family: Family;
  variant: string;
  level: string;
  /** Of the numbers in an equation. Empty for the generator's default. */
  digits: string;
  count: string;
  seed: string;
  paper: (typeof PAPERS)[number];
  title: string;
  answers: boolean;
}

function levelFor(family: Family, variant: string, wanted?: string): string {
  return oneOf(family.levels(variant), wanted) ?? 'mixed';
}

function readSheet({ subject, options }: Link): Sheet {
  const family = FAMILIES.find(({ name }) => name === subject) ?? numbers;
  const variant = oneOf(family.variants, options[family.variantOption]) ?? family.variants[0];
  const usualPaper = /-(US|CA|MX|PH)$/.test(navigator.language) ? 'letter' : 'a4';
  return {
    family,
    variant,
    level: levelFor(family, variant, options.level),
    digits: options.digits === '1' ? '1' : '',
    count: options.count ?? '10',
    seed: options.seed ?? String(randomSeed()),
    paper: oneOf(PAPERS, options.paper) ?? usualPaper,
    title: options.title ?? '',
    answers: options['no-answers'] !== 'true',
  };
}

/** Named like the flags of the verb `sheet`. */
function toOptions({ family, variant, answers, ...sheet }: Sheet): Link['options'] {
  const { level, count, seed, paper, title } = sheet;
  const levels = family.levels(variant);
  const mixed = levels.length === LEVELS.length ? 'mixed' : levels.join(',');
  return {
    [family.variantOption]: variant,
    level: level === 'mixed' ? mixed : level,
    digits: (family.name === 'sticks' && sheet.digits) || undefined,
    count: count.trim(),
    seed: seed.trim(),
    paper,
    title: title || undefined,
    'no-answers': answers ? undefined : 'true',
  };
}

const sheetLink = (sheet: Sheet): string => writeLink('print', sheet.family.name, toOptions(sheet));

function Fields({ sheet, edit }: { sheet: Sheet; edit: (changes: Partial<Sheet>) => void }): VNode {
  const text = useText();
  const { family } = sheet;
  return (
    <>
      <Segments
        label={text.game}
        choices={FAMILIES.map(({ name }) => [name, text.pages[name]])}
        value={family.name}
        onChange={(chosen) => {
          const other = FAMILIES.find(({ name }) => name === chosen) ?? family;
          edit({ family: other, variant: other.variants[0] });
        }}
      />
      <div class="fields">
        <Select
          label={text.rules}
          choices={family.variants.map((name) => [name, family.variantName(text, name)])}
          value={sheet.variant}
          onChange={(variant) => edit({ variant, level: levelFor(family, variant, sheet.level) })}
        />
        <Select
          label={text.level}
          choices={[...labelled(family.levels(sheet.variant), text.levels), ['mixed', text.mixed]]}
          value={sheet.level}
          onChange={(level) => edit({ level })}
        />
        <Input
          label={text.puzzleCount}
          numeric
          value={sheet.count}
          onChange={(count) => edit({ count })}
        />
        <Select
          label={text.paper}
          choices={labelled(PAPERS, { a4: 'A4', letter: 'Letter' })}
          value={sheet.paper}
          onChange={(paper) => edit({ paper })}
        />
        {family.name === 'sticks' && (
          <Select
            label={text.numberSize}
            choices={[
              ['1', text.upTo(9)],
              ['', text.upTo(99)],
            ]}
            value={sheet.digits}
            onChange={(digits) => edit({ digits })}
          />
        )}
        <Input label={text.sheetTitle} value={sheet.title} onChange={(title) => edit({ title })} />
        <Input label={text.seed} numeric value={sheet.seed} onChange={(seed) => edit({ seed })} />
      </div>
      <Tick
        label={text.answerKey}
        value={sheet.answers}
        onChange={(answers) => edit({ answers })}
      />
    </>
  );
}

export function PrintPage({ link }: { link: Link }): VNode {
  const text = useText();
  const [sheet, setSheet] = useState(() => readSheet(link));
  const wanted = sheetLink(sheet);
  const opened = writeLink(link.page, link.subject, link.options);

  // The form follows a new link at once, and the link follows the form after a pause in typing.
  const [settled, setSettled] = useState(wanted);
  useLayoutEffect(() => {
    if (opened !== settled) setSheet(readSheet(link));
  }, [opened]);
  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(wanted);
      redirect(wanted);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const task = useTask(wanted === settled ? text.language + wanted : undefined, (signal) => {
    const options = { ...toOptions(sheet), ...PATIENT, lang: text.language };
    return askAll<{ svg: string }>(sheet.family.name, 'sheet', options, signal);
  });
  const pages = task.value;

  return (
    <div class="workspace printing">
      <style>{`@page { size: ${sheet.paper}; margin: 0; }`}</style>
      <div class="panel form">
        <h1>{text.printTitle}</h1>
        <Fields sheet={sheet} edit={(changes) => setSheet({ ...sheet, ...changes })} />
        <Button look="primary" icon="print" disabled={!pages} onClick={() => print()}>
          {text.printOrSave}
        </Button>
        <div class="row">
          <Button icon="shuffle" onClick={() => setSheet({ ...sheet, seed: String(randomSeed()) })}>
            {text.otherPuzzles}
          </Button>
          <CopyButton icon="link" value={fullAddress(`${wanted}&lang=${text.language}`)}>
            {text.copyLink}
          </CopyButton>
        </div>
      </div>
      <div class={`outcome sheets ${sheet.paper}`}>
        {pages?.map(({ svg }, index) => (
          <img
            key={index}
            src={`data:image/svg+xml,${encodeURIComponent(svg)}`}
            alt={text.pageOf(index + 1, pages.length)}
          />
        )) ?? <Pending task={task} advice={text.badSheet} />}
      </div>
    </div>
  );
}
