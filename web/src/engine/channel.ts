// The page's side of the worker. A search can't be interrupted from outside without shared
// memory, which file:// doesn't offer, so cancelling ends the worker and starts another.
import packed from 'suan-wasm';

import type { Reply } from './worker';
import EngineWorker from './worker?worker&inline';

/** The engine could not start, or stopped: no fault of the input. */
export class Crash extends Error {}

interface Job {
  request: string;
  resolve: (text: string) => void;
  reject: (cause: unknown) => void;
}

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

/** How long a cancelled job may run on. Most end sooner than a new worker would start. */
const GRACE_MS = 150;

export class Channel {
  private readonly binary = unpack();
  private readonly waiting: Job[] = [];
  private running: Job | undefined;
  private worker: Worker | undefined;

  send(request: string, signal?: AbortSignal): Promise<string> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { request, resolve, reject };
      signal?.addEventListener('abort', () => this.cancel(job, signal.reason), { once: true });
      this.waiting.push(job);
      void this.runNext();
    });
  }

  private cancel(job: Job, reason: unknown): void {
    job.reject(reason);
    const position = this.waiting.indexOf(job);
    if (position >= 0) this.waiting.splice(position, 1);
    setTimeout(() => {
      if (this.running === job) this.finish({ crash: 'cancelled' });
    }, GRACE_MS);
  }

  private async runNext(): Promise<void> {
    if (this.running) return;
    const job = (this.running = this.waiting.shift());
    if (!job) return;
    try {
      const binary = await this.binary;
      if (this.running !== job) return;
      this.worker ??= this.start(binary);
      this.worker.postMessage(job.request);
    } catch (cause) {
      this.finish({ crash: String(cause) });
    }
  }

  private start(binary: ArrayBuffer): Worker {
    const worker = new EngineWorker();
    const finish = (reply: Reply): void => {
      if (this.worker === worker) this.finish(reply);
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => finish(data);
    worker.onerror = ({ message }) => finish({ crash: message });
    worker.postMessage(binary);
    return worker;
  }

  private finish(reply: Reply): void {
    if ('text' in reply) {
      this.running?.resolve(reply.text);
    } else {
      this.running?.reject(new Crash(reply.crash));
      this.worker?.terminate();
      this.worker = undefined;
    }
    this.running = undefined;
    void this.runNext();
  }
}
