import { Channel } from './channel.js';
import type { CallOptions } from './common.js';
import { InputError } from './errors.js';
import type { Numbers } from './numbers.js';
import { readReply, writeRequest } from './protocol.js';
import type { Sticks } from './sticks.js';
import { startInPlace, startWorker } from './threads.js';

export interface EngineOptions {
  /**
   * With `false`, searches run on the calling thread. They block it, and a signal can cancel only
   * a call that has not begun. Default: `true`.
   */
  worker?: boolean;
}

/**
 * Answers calls one at a time, in order, in a worker of its own that the first call starts. It
 * keeps tables between calls, so reuse it. Several engines work side by side.
 */
export class Engine {
  /** The 24 game, Countdown and their kin. */
  readonly numbers: Numbers = verbsOf(this, 'numbers');
  /** Matchstick equations. */
  readonly sticks: Sticks = verbsOf(this, 'sticks');
  private readonly channel: Channel;

  constructor({ worker = true }: EngineOptions = {}) {
    this.channel = new Channel(worker ? startWorker : startInPlace);
  }

  /** Runs any verb of the command, and gives its records. Their type `T` is taken on trust. */
  async call<T = Record<string, unknown>>(verb: string, options: CallOptions = {}): Promise<T[]> {
    const { signal, ...rest } = options;
    return readReply(await this.channel.send(writeRequest({ ...rest, verb }), signal)) as T[];
  }

  /** Frees the engine's memory, and aborts unfinished calls. A later call starts it again. */
  close(): void {
    this.channel.close(new DOMException('the engine was closed', 'AbortError'));
  }
}

function verbsOf(engine: Engine, family: 'numbers' | 'sticks'): Numbers & Sticks {
  // `never` fits each family's record, whose type the library answers for.
  async function one(verb: string, options: object): Promise<never> {
    const records = await engine.call<never>(verb, { ...options, family });
    if (records.length === 1) return records[0] as never;
    throw new InputError(`these options give ${records.length} records: use call('${verb}')`);
  }
  return {
    solve: (puzzle: unknown, options?: object) => one('solve', { ...options, puzzle }),
    check: (puzzle: unknown, answer: string, options?: object) =>
      one('check', { ...options, puzzle, answer }),
    hint: (puzzle: unknown, options?: object) => one('hint', { ...options, puzzle }),
    rate: (puzzle: unknown, options?: object) => one('rate', { ...options, puzzle }),
    draw: (puzzle: unknown, options?: object) => one('draw', { ...options, puzzle }),
    generate: (options?: object) => engine.call<never>('generate', { ...options, family }),
  };
}
