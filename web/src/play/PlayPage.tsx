// Free play in either family: the choice of game and level, and dealing.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';

import { type Link, oneOf, writeLink } from '../app/link';
import { progress, setSetting } from '../app/progress';
import { redirect, visit } from '../app/route';
import { useStore } from '../app/store';
import { type Level, randomSeed } from '../engine/ask';
import { useTask } from '../engine/useTask';
import { useText } from '../text';
import { labelled, Segments, Select } from '../ui/fields';
import { Problem } from '../ui/notices';
import type { Family } from './family';
import { EmptyTable } from './placeholders';

/** Several are dealt, in order to skip those that were solved before. */
const CANDIDATES = 4;

async function choose(
  family: Family,
  link: Link,
  variant: string,
  level: Level,
  signal: AbortSignal,
): Promise<string> {
  const { settings, stars } = progress.get();
  const { seed } = link.options;
  const last = settings[family.name];
  const asksForNew = seed ?? link.options.level ?? link.options[family.variantOption];
  if (last && !asksForNew && !(last in stars)) return last;

  const dealing = { variant, level, seed: seed ?? randomSeed(), count: seed ? 1 : CANDIDATES };
  const dealt = await family.deal(dealing, signal);
  const chosen = dealt.find((hash) => hash !== last && !(hash in stars)) ?? dealt[0];
  if (chosen === undefined) throw new Error('no puzzle was dealt');
  return chosen;
}

export function PlayPage({ family, link }: { family: Family; link: Link }): VNode {
  const text = useText();
  const { settings } = useStore(progress);
  const hash = writeLink(link.page, link.subject, link.options);
  const rated = useTask(link.subject ? hash : undefined, (signal) => family.rate(link, signal));

  const variantSetting = link.subject ? rated.value?.variant : settings[`${family.name}Variant`];
  const variant =
    oneOf(family.variants, link.options[family.variantOption] ?? variantSetting) ??
    family.variants[0];
  const levels = family.levels(variant);
  const wanted = rated.value?.level ?? link.options.level ?? settings[`${family.name}Level`];
  const level = oneOf(levels, wanted) ?? levels[0] ?? 'easy';

  const dealt = useTask(link.subject ? undefined : hash, (signal) =>
    choose(family, link, variant, level, signal),
  );
  useEffect(() => {
    if (!dealt.value) return;
    setSetting(family.name, dealt.value);
    redirect(dealt.value);
  }, [dealt.value]);

  function deal(newVariant: string, newLevel: Level): void {
    setSetting(`${family.name}Variant`, newVariant);
    setSetting(`${family.name}Level`, newLevel);
    visit(writeLink(link.page, '', { [family.variantOption]: newVariant, level: newLevel }));
  }

  return (
    <>
      <h1 class="unseen">{text.pages[family.name]}</h1>
      <div class="pickers">
        <Segments
          label={text.game}
          choices={family.variants.map((name) => [name, family.variantName(text, name)])}
          value={variant}
          onChange={(name) => deal(name, level)}
        />
        <Select
          label={text.level}
          hideLabel
          choices={labelled(levels, text.levels)}
          value={level}
          onChange={(name) => deal(variant, name)}
        />
      </div>
      {link.subject ? (
        <family.Game key={hash} link={link} onNext={() => deal(variant, level)} />
      ) : dealt.error ? (
        <Problem error={dealt.error} advice={text.cannotDeal} />
      ) : (
        <EmptyTable family={family.name} />
      )}
    </>
  );
}
