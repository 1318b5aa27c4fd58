// What holds on every page: size, storage, language, safety and access.
import { readFileSync, statSync } from 'node:fs';

import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';

import { button, follow, open, PAGE, PHONE, sees } from './browser';

const stored = (page: Page) => page.evaluate(() => localStorage.getItem('suan'));

async function reloadWith(page: Page, text: string) {
  await page.evaluate((value) => localStorage.setItem('suan', value), text);
  await page.reload();
}

test('the page is one file under 2 MB', () => {
  expect(statSync(PAGE).size).toBeLessThan(2_000_000);
});

test('the page works from a static host', async () => {
  const page = await open('#solve');
  const host = 'http://127.0.0.1/puzzles/';
  await page.route(host, (route) =>
    route.fulfill({ contentType: 'text/html', body: readFileSync(PAGE) }),
  );
  await page.goto(`${host}#solve=3,3,8,8`);
  await sees(page, '.line code', '8 ÷ (3 − 8 ÷ 3) = 24');
});

test('a game, the language and the theme outlast a reload', async () => {
  const page = await open('#numbers=1,2,3,4', { locale: 'zh-CN', colorScheme: 'dark' });
  await sees(page, '.goal', '算出 24');
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  for (const name of ['3', '乘', '4', '浅色模式', 'English']) await button(page, name).click();
  await button(page, '12').waitFor();
  await page.reload();
  await sees(page, '.working', 'Your steps3 × 4 = 12');
  expect(await page.locator('html').getAttribute('data-theme')).toBe('light');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

// People's browsers hold this. Add to it, and never change it.
const VERSION_1 = {
  version: 1,
  settings: { language: 'zh', theme: 'dark', sticks: '#sticks=4-6=0&moves=2' },
  stars: { '#numbers=3,3,8,8': 3, '#sticks=6+4=4&moves=1': 2 },
  daily: { '2026-12-01 numbers': 3 },
  attempts: {
    '#numbers=1,2,3,4': { moves: ['2 * 3'], hints: 1, revealed: false },
    '#numbers=1,2,3,5': { moves: ['7 * 9'], hints: 0, revealed: false },
    '#sticks=4-6=0&moves=2': { moves: ['2.e -> 1.upright'], hints: 0, revealed: false },
  },
};

test('progress of version 1 is read', async () => {
  const page = await open('#daily=2026-12-01');
  await reloadWith(page, JSON.stringify(VERSION_1));
  await sees(page, '.totals', '做对的题2星星5');
  await sees(page, '.invitation.numbers', '已完成');
  await follow(page, '#sticks');
  await sees(page, '.counter', '已移动 1 / 2 根');
  await follow(page, '#numbers=1,2,3,4');
  await sees(page, '.steps', '3 × 4 = 12');
  await follow(page, '#numbers=1,2,3,5');
  await sees(page, '.cards', '1235');
});

test('progress that cannot be read is left as it is', async () => {
  const page = await open('#numbers=4,6');
  for (const text of ['{"version":2,"stars":[]}', '{"version":1,"sta']) {
    await reloadWith(page, text);
    for (const name of ['4', 'times', '6']) await button(page, name).click();
    await sees(page, '.score', '3');
    await sees(page, '.footnote', 'can’t be saved');
    expect(await stored(page)).toBe(text);
  }
});

test('two tabs add to the same progress', async () => {
  const first = await open('#numbers=4,6');
  const second = await first.context().newPage();
  await follow(second, '#numbers=4,6&target=10');
  for (const name of ['4', 'plus', '6']) await button(second, name).click();
  await sees(first, '.score', '3');
  for (const name of ['4', 'times', '6']) await button(first, name).click();
  await sees(second, '.score', '6');
});

test('bad input gets a friendly message, and text stays text', async () => {
  const markup = encodeURIComponent('<img src=x id=intruder>');
  const page = await open('#solve');
  for (const [hash, advice] of [
    [`#solve=${markup}&game=sticks`, 'Check the equation'],
    ['#solve=3,3,x,8', 'Check the numbers'],
    [`#numbers=${markup}`, 'no puzzle that can be played'],
    [`#solve=3,3,8,8&rules=${markup}`, 'Check the numbers'],
    ['#sticks=%E0%A4%A', 'no puzzle that can be played'],
    [`#numbers&seed=${markup}`, 'No puzzle could be dealt'],
    [`#sticks=${'1'.repeat(99)}=1`, 'no puzzle that can be played'],
    ['#print=numbers&count=-3', 'can’t be made'],
    [`#daily=${markup}`, 'names no day'],
  ] as const) {
    await follow(page, hash);
    await sees(page, '[role=alert]', advice);
    expect(await page.locator('#intruder').count()).toBe(0);
  }
  await follow(page, `#solve=${markup}`);
  expect(await page.getByLabel('Your numbers').inputValue()).toBe('<img src=x id=intruder>');
});

test.each([
  ['a light phone in English', { ...PHONE, colorScheme: 'light' }],
  ['a dark desktop in Chinese', { locale: 'zh-CN', colorScheme: 'dark' }],
] as const)('every page fits %s, and passes the checks of axe', async (_, options) => {
  const page = await open('#solve', options);
  await page.evaluate(axe.source);
  for (const [hash, ready] of [
    ['#numbers=3,3,8,8', '.cards'],
    ['#sticks=59+12=98', '.board'],
    ['#daily', '.preview .board'],
    ['#solve=6+4=4', '.replay'],
    ['#print', '.sheets img'],
  ] as const) {
    await follow(page, hash);
    await page.locator(ready).first().waitFor();
    const violations = await page.evaluate(async () => {
      const report = await (window as unknown as { axe: typeof axe }).axe.run();
      return report.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    });
    expect(violations).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  }
});
