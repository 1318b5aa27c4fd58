// A queue of requests to one thread. A search can't be interrupted from outside without shared
// memory, which most pages don't have, so cancelling stops the thread and starts another.
import { EngineError } from './errors.js';
import type { Thread } from './threads.js';

interface Job {
  request: string;
  resolve: (reply: string) => void;
  reject: (cause: unknown) => void;
}

/** How long a cancelled job may run on. Most end sooner than a new worker would start. */
const GRACE_MS = 150;

export class Channel {
  private readonly waiting: Job[] = [];
  private running: Job | undefined;
  private starting = false;
  private thread: Thread | undefined;

  constructor(private readonly start: () => Promise<Thread>) {}

  async send(request: string, signal?: AbortSignal): Promise<string> {
    signal?.throwIfAborted();
    let cancel = (): void => undefined;
    try {
      return await new Promise((resolve, reject) => {
        const job = { request, resolve, reject };
        cancel = () => this.cancel(job, signal?.reason);
        signal?.addEventListener('abort', cancel);
        this.waiting.push(job);
        this.runNext();
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Rejects every job, and stops the thread. */
  close(reason: unknown): void {
    for (const job of [this.running, ...this.waiting.splice(0)]) job?.reject(reason);
    this.dropThread();
  }

  private cancel(job: Job, reason: unknown): void {
    job.reject(reason);
    const position = this.waiting.indexOf(job);
    if (position >= 0) this.waiting.splice(position, 1);
    if (this.running !== job) return;
    setTimeout(() => {
      if (this.running === job) this.dropThread();
    }, GRACE_MS);
  }

  private dropThread(): void {
    this.thread?.stop();
    this.thread = this.running = undefined;
    this.runNext();
  }

  private runNext(): void {
    if (this.running || this.starting) return;
    if (this.thread) {
      const job = this.waiting.shift();
      if (job) void this.run(job, this.thread);
    } else if (this.waiting.length > 0) {
      void this.startThread();
    }
  }

  private async startThread(): Promise<void> {
    this.starting = true;
    try {
      this.thread = await this.start();
    } catch (cause) {
      this.waiting.shift()?.reject(crash(cause));
    }
    this.starting = false;
    // With every job cancelled or closed meanwhile, nobody may be left to stop the thread.
    if (this.waiting.length === 0) this.dropThread();
    this.runNext();
  }

  private async run(job: Job, thread: Thread): Promise<void> {
    this.running = job;
    try {
      job.resolve(await thread.answer(job.request));
    } catch (cause) {
      job.reject(crash(cause));
      if (this.running === job) this.dropThread();
    }
    if (this.running !== job) return;
    this.running = undefined;
    this.runNext();
  }
}

function crash(cause: unknown): EngineError {
  return new EngineError(cause instanceof Error ? cause.message : String(cause), { cause });
}
