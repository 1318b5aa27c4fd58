// The three places where the library can run: a web worker, a Node worker, or the caller's thread.
import packed from './generated/binary.js';
import script from './generated/worker-script.js';
import { loadLibrary } from './library.js';
import type { Reply } from './worker.js';

/** Takes one request at a time. After a failure, it is good only for stopping. */
export interface Thread {
  answer(request: string): Promise<string>;
  stop(): void;
}

let unpacked: Promise<ArrayBuffer> | undefined;

function binary(): Promise<ArrayBuffer> {
  if (unpacked) return unpacked;
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return (unpacked = new Response(stream).arrayBuffer());
}

/** Turns a worker's next reply into a promise. */
class Inbox {
  private deliver: ((reply: Reply) => void) | undefined;

  async next(): Promise<string> {
    const reply = await new Promise<Reply>((resolve) => (this.deliver = resolve));
    if ('crash' in reply) throw new Error(reply.crash);
    return reply.text;
  }

  put(reply: Reply): void {
    this.deliver?.(reply);
  }
}

let scriptUrl: string | undefined;

function startWebWorker(wasm: ArrayBuffer): Thread {
  scriptUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(scriptUrl);
  const inbox = new Inbox();
  worker.onmessage = ({ data }: MessageEvent<Reply>) => inbox.put(data);
  // A worker that the page's policy forbids fails with no message.
  worker.onerror = ({ message }) => inbox.put({ crash: message || 'the worker could not start' });
  worker.postMessage(wasm);
  return {
    answer(request) {
      worker.postMessage(request);
      return inbox.next();
    },
    stop: () => worker.terminate(),
  };
}

async function startNodeWorker(wasm: ArrayBuffer): Promise<Thread> {
  // A bundler for browsers would fail on the name if it saw it.
  const name = ['node', 'worker_threads'].join(':');
  const threads = (await import(
    /* @vite-ignore */ /* webpackIgnore: true */ name
  )) as typeof import('node:worker_threads');
  // The parent's port has all that the script uses of a web worker's `self`.
  const code = `import('${name}').then(({ parentPort: self }) => {${script}});`;
  const worker = new threads.Worker(code, { eval: true });
  const inbox = new Inbox();
  worker.on('message', (reply: Reply) => inbox.put(reply));
  worker.on('error', (error) => inbox.put({ crash: String(error) }));
  worker.postMessage(wasm);
  // Only a worker that is busy keeps the process alive.
  worker.unref();
  return {
    answer(request) {
      worker.ref();
      worker.postMessage(request);
      return inbox.next().finally(() => worker.unref());
    },
    stop: () => void worker.terminate(),
  };
}

export async function startWorker(): Promise<Thread> {
  const wasm = await binary();
  return typeof Worker === 'function' ? startWebWorker(wasm) : startNodeWorker(wasm);
}

export async function startInPlace(): Promise<Thread> {
  const library = await loadLibrary(await binary());
  return {
    answer: (request) => new Promise((resolve) => resolve(library(request))),
    // Its memory goes with the last reference to it.
    stop: () => undefined,
  };
}
