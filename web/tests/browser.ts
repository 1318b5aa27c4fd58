// Opens the built page from file://, offline, in the system's Chromium.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

import { built } from '../built';

export const PAGE = pathToFileURL(built('web/index.html'));
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // The first opens a page the quickest.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH. Install it, or name it in CHROMIUM.');
  return found;
}

// Playwright closes it when the process ends.
let browser: Promise<Browser> | undefined;

function launch() {
  const quiet = ['background-networking', 'component-update', 'sync', 'quic', 'gpu'];
  const args = ['--no-first-run', ...quiet.map((name) => `--disable-${name}`)];
  args.push('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1');
  return (browser ??= chromium.launch({ executablePath: findChromium(), args }));
}

/** A first visit. The test fails if the page logs an error, or asks for another file. */
export async function open(hash: string, options: BrowserContextOptions = {}) {
  const context = await (
    await launch()
  ).newContext({
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    offline: true,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(20_000);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => {
    const url = request.url();
    const isOwn = /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(url);
    if (!request.isNavigationRequest() && !isOwn) faults.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await follow(page, hash);
  return page;
}

export async function follow(page: Page, hash: string) {
  await page.goto(PAGE.href + hash);
}

export async function secondTab(page: Page, hash: string) {
  const other = await page.context().newPage();
  await follow(other, hash);
  return other;
}

/** Opens a link with the clock standing still, until the test moves it on. */
export async function openAt(time: Date, hash: string) {
  const page = await open('#more');
  await page.clock.setFixedTime(time);
  await follow(page, hash);
  await page.reload();
  return page;
}

export async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

export const tab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Pages' }).getByRole('link', { name }).click();
export const hashOf = (page: Page) => new URL(page.url()).hash;
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Waits until the text of the first match of `selector`, with its spaces evened out, fits. */
export async function sees(page: Page, selector: string, expected: string | RegExp) {
  const read = async () => {
    const [text = ''] = await page.locator(selector).allTextContents();
    return text.replace(/\s+/g, ' ').trim();
  };
  await expect.poll(read, { interval: 20 }).toMatch(expected);
}

/** Presses `key` until the focus is on the element of that accessible name. */
export async function reach(page: Page, key: string, name: string | RegExp) {
  for (let presses = 0; presses < 40; ++presses) {
    const label = await page.evaluate(() => {
      const focused = document.activeElement;
      if (!focused || focused === document.body) return '';
      const named = focused instanceof HTMLInputElement ? focused.labels?.[0] : focused;
      return focused.getAttribute('aria-label') ?? named?.textContent ?? '';
    });
    if (typeof name === 'string' ? label === name : name.test(label)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${String(name)}`);
}

/** Runs the native command. */
export function suan(...words: string[]) {
  const usual = fileURLToPath(new URL('../../build/release/suan', import.meta.url));
  return execFileSync(process.env.SUAN ?? usual, words, { encoding: 'utf8', stdio: 'pipe' });
}

export function records<T>(...words: string[]) {
  const lines = suan(...words, '--format', 'jsonl').trim();
  return lines.split('\n').map((line) => JSON.parse(line) as T);
}
