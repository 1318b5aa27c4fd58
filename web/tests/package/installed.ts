// The tarball, installed as a user would: outside the checkout, and with no registry.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { TestProject } from 'vitest/node';

import { built } from '../../built';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder of a project that has the package installed. */
    consumer: string;
  }
}

export default function install(project: TestProject) {
  const manifest = readFileSync(built('npm/package/package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  const folder = mkdtempSync(join(tmpdir(), 'suan-consumer-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const flags = ['--offline', '--no-audit', '--prefix', folder, '--cache', join(folder, 'cache')];
  execFileSync('npm', ['install', ...flags, built(`npm/suan-${version}.tgz`)], { cwd: folder });
  project.provide('consumer', folder);
  return () => rmSync(folder, { recursive: true });
}
