// Prints the WebAssembly engine's own reply to each request on standard input, for comparing with
// other platforms. A request is one line of JSON, as suan_call_json takes it.
// Usage: node main.mjs PACKAGE_FOLDER
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: node main.mjs PACKAGE_FOLDER');
  process.exit(2);
}

// The public API gives parsed records, which would lose how a number was written.
const { startInPlace } = await import(pathToFileURL(join(folder, 'threads.js')).href);
const thread = await startInPlace();

for await (const request of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  if (request.trim() !== '') process.stdout.write(await thread.answer(request));
}
