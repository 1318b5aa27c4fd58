// All that the package promises.
export { Engine, type EngineOptions } from './engine.js';
export { EngineError, InputError, UndecidedError } from './errors.js';
export type { CallOptions, Level, Picture, Reason, Status, Value } from './common.js';
export type {
  Hand,
  Numbers,
  NumbersDeal,
  NumbersHints,
  NumbersRating,
  NumbersResult,
  NumbersRules,
  NumbersVerdict,
  Step,
} from './numbers.js';
export type {
  Move,
  Place,
  Sticks,
  SticksDeal,
  SticksHints,
  SticksRating,
  SticksResult,
  SticksRules,
  SticksVerdict,
} from './sticks.js';
