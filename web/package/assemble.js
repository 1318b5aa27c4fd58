// Adds to the compiled TypeScript what it can't make: the modules of src/generated, and the
// package's papers.
// Usage: node assemble.js WASM_FOLDER PACKAGE_FOLDER
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argv } from 'node:process';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';

const [wasm, folder] = argv.slice(2);
if (!wasm || !folder) throw new Error('usage: node assemble.js WASM_FOLDER PACKAGE_FOLDER');
const generated = join(folder, 'generated');

/** @type {(path: string) => string} */
const source = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** @type {(entry: string, format: 'esm' | 'iife') => string} */
function bundle(entry, format) {
  const options = { bundle: true, minify: true, target: 'es2022', format };
  const { outputFiles } = buildSync({ ...options, entryPoints: [entry], write: false });
  return outputFiles.map(({ text }) => text).join('');
}

/** @type {(name: string, text: string) => void} */
function exportText(name, text) {
  writeFileSync(join(generated, name), `export default ${JSON.stringify(text)};\n`);
}

// The binary and the worker are text inside modules. So no bundler or server needs to be told of
// them, and they also load from file://, where a page can fetch nothing.
mkdirSync(generated, { recursive: true });
writeFileSync(join(generated, 'loader.js'), bundle(join(wasm, 'engine.js'), 'esm'));
const binary = readFileSync(join(wasm, 'engine.wasm'));
exportText('binary.js', gzipSync(binary, { level: 9 }).toString('base64'));
exportText('worker-script.js', bundle(join(folder, 'worker.js'), 'iife'));
for (const name of ['worker.js', 'worker.d.ts']) rmSync(join(folder, name));

const version = /^project\(suan VERSION (\S+)/m.exec(source('../../CMakeLists.txt'))?.[1];
if (!version) throw new Error('CMakeLists.txt names no version');
/** @type {unknown} */
const manifest = JSON.parse(source('package.json'));
const versioned = Object.assign({ name: '', version }, manifest);
writeFileSync(join(folder, 'package.json'), `${JSON.stringify(versioned, null, 2)}\n`);
// The other pages of the manual are not in the package, so links to them become their names.
const guide = source('../../docs/javascript.md');
const readme = guide.replace(/\[([^\]]+)\]\(([\w-]+\.md)[^)]*\)/g, '$1 (`docs/$2` in the source)');
writeFileSync(join(folder, 'README.md'), readme);
copyFileSync(new URL('../../LICENSE', import.meta.url), join(folder, 'LICENSE'));
