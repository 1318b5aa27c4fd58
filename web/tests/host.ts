// A static host for a folder, on this machine.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

import { onTestFinished } from 'vitest';

import { built } from '../built';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
};

export async function serve(folder = built('web')) {
  const server = createServer(({ url = '' }, response) => {
    const name = url.replace(/^\/puzzles\/|\?.*/g, '') || 'index.html';
    if (!existsSync(join(folder, name))) return void response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)], 'Cache-Control': 'no-store' });
    response.end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () =>
    new Promise<void>((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  onTestFinished(close);
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/puzzles/`, close };
}
