import { viteSingleFile } from 'vite-plugin-singlefile';
import { defineConfig } from 'vitest/config';

import { built } from './built';

export default defineConfig(({ mode }) => ({
  plugins: [viteSingleFile()],
  resolve: { alias: { suan: built('npm/package/index.js') } },
  build: { outDir: built('web'), emptyOutDir: true, modulePreload: false },
  test: {
    include: [mode === 'browsers' ? 'tests/browsers/*.test.ts' : 'tests/{,package/}*.test.ts'],
    globalSetup: 'tests/package/installed.ts',
    // One browser serves every file.
    isolate: false,
    fileParallelism: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
}));
