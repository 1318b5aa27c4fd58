/** The puzzle or an option is bad. The message names the cause, in the language of `lang`. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** A limit ended a call that has no record to hold the status `undecided`, such as `generate`. */
export class UndecidedError extends Error {
  override readonly name = 'UndecidedError';
}

/** The engine could not start, or crashed. The next call starts a new one. */
export class EngineError extends Error {
  override readonly name = 'EngineError';
}
