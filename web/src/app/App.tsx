import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

import { DailyPage } from '../daily/DailyPage';
import { PlayPage } from '../play/PlayPage';
import { PrintPage } from '../print/PrintPage';
import { SolvePage } from '../solve/SolvePage';
import { LANGUAGES, useText } from '../text';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { FAMILIES } from './families';
import { type Link, oneOf, PAGES, writeLink } from './link';
import { isKept, progress, setSetting } from './progress';
import { route } from './route';
import { Store, useStore } from './store';

const darkQuery = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = new Store(darkQuery.matches);
darkQuery.addEventListener('change', ({ matches }) => systemIsDark.set(matches));

function ThemeButton(): VNode {
  const text = useText();
  const system = useStore(systemIsDark) ? 'dark' : 'light';
  const theme = oneOf(['light', 'dark'], useStore(progress).settings.theme) ?? system;
  const other = theme === 'dark' ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  // Choosing what the system has goes back to following the system.
  const onClick = (): void => setSetting('theme', other === system ? 'system' : other);
  return <Button look="bare" icon={other} label={text.themes[other]} onClick={onClick} />;
}

function Header({ link }: { link: Link }): VNode {
  const text = useText();
  const stars = Object.values(useStore(progress).stars).reduce((sum, count) => sum + count, 0);
  const other = text.language === 'en' ? 'zh' : 'en';
  return (
    <header>
      <p class="brand">
        <span lang="zh-Hans" aria-hidden="true">
          算
        </span>
        suan
      </p>
      <nav class="pages" aria-label={text.menu}>
        {PAGES.map((page) => (
          <a
            key={page}
            href={writeLink(page)}
            aria-current={page === link.page ? 'page' : undefined}
          >
            <Icon name={page} />
            <span>{text.pages[page]}</span>
          </a>
        ))}
      </nav>
      <div class="corner">
        <a class="score" href={writeLink('daily')} aria-label={text.starTotal(stars)}>
          <Icon name="star" />
          {stars}
        </a>
        <button
          type="button"
          class="button bare language"
          lang={other}
          onClick={() => setSetting('language', other)}
        >
          {other === 'zh' ? '中文' : 'English'}
        </button>
        <ThemeButton />
      </div>
    </header>
  );
}

function Page({ link }: { link: Link }): VNode {
  const family = FAMILIES.find(({ name }) => name === link.page);
  if (family) return <PlayPage key={family.name} family={family} link={link} />;
  if (link.page === 'daily') return <DailyPage link={link} />;
  return link.page === 'solve' ? <SolvePage link={link} /> : <PrintPage link={link} />;
}

export function App(): VNode {
  const link = useStore(route);
  const text = useText();
  const kept = useStore(isKept);

  useLayoutEffect(() => {
    const language = oneOf(LANGUAGES, link.options.lang);
    if (language) setSetting('language', language);
  }, [link]);
  useLayoutEffect(() => {
    document.documentElement.lang = text.locale;
    document.title = `${text.titles[link.page]} · suan`;
  }, [text, link.page]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [link.page]);

  return (
    <>
      <Header link={link} />
      <main>
        <Page link={link} />
        {!kept && <p class="footnote">{text.notKept}</p>}
      </main>
    </>
  );
}
