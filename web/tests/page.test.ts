// What holds on every page: size, hosting, language, safety and access.
import { statSync } from 'node:fs';

import axe from 'axe-core';
import { expect, test } from 'vitest';

import { button, follow, open, PAGE, PHONE, sees, tab } from './browser';
import { serve } from './host';

test('the page is one file under 2 MB', () => {
  expect(statSync(PAGE).size).toBeLessThan(2_000_000);
});

test('from a host, the page can be installed and starts offline', async () => {
  const host = await serve();
  const page = await open('#solve', { offline: false });
  await page.goto(`${host.address}#solve=3,3,8,8`);
  await sees(page, '.line code', '8 ÷ (3 − 8 ÷ 3) = 24');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.locator('link[rel=manifest]').waitFor({ state: 'attached' });
  const devTools = await page.context().newCDPSession(page);
  const manifest = await devTools.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(manifest.data ?? '')).toMatchObject({ start_url: './', display: 'standalone' });
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await host.close();
  const later = await page.context().newPage();
  await later.goto(`${host.address}index.html?from=home#solve=6+4=4`);
  await sees(later, '.summary h2', '2 solutions');
});

test('a link sets the language once, and a later choice stands', async () => {
  const page = await open('#numbers=1,2,3,4&lang=zh');
  await button(page, 'English').click();
  await page.reload();
  await sees(page, '.goal', 'Make 24');
  await tab(page, 'Solve');
  await page.goBack();
  await sees(page, '.goal', 'Make 24');
});

test('what a page cannot use of a link is named', async () => {
  const page = await open('#numbers&level=hard&ops=+-&lang=fr');
  await page.locator('.cards').waitFor();
  await sees(page, '.notice', 'ops=+-, lang=fr');
  await follow(page, '#numbers&level=impossible');
  await sees(page, '.cause', 'impossible');
  await button(page, 'Play another puzzle').click();
  await page.locator('.cards').waitFor();
  expect(await page.locator('.notice').count()).toBe(0);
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
  await follow(page, `#solve=${markup}&game=numbers`);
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
    ['#more', '.way'],
    ['#run', '.narrow'],
    ['#class=3,3,8,8', '.lesson .cards'],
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
