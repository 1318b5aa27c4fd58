// Options to a request, and a reply to records, with no integer rounded on the way.
import { InputError, UndecidedError } from './errors.js';

/** `JSON.stringify` would refuse a bigint, and would write NaN as null, which means "not given". */
function exactly(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new InputError(
    Number.isFinite(value)
      ? `${value} may have been rounded: give a number this large as a bigint or a string`
      : `${value} is not a finite number`,
  );
}

const flagOf = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export function writeRequest(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const flags = given.map(([name, value]): [string, unknown] => [flagOf(name), value]);
  return JSON.stringify(Object.fromEntries(flags), exactly);
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** The library quotes its own large integers, but passes those of a row's other fields through. */
function quoteLargeIntegers(line: string): string {
  if (!/[:,[]-?\d{16}/.test(line)) return line;
  return line.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && BigInt(token.replace('-', '')) > 2n ** 53n ? `"${token}"` : token,
  );
}

interface Fields {
  status?: string;
  error?: string;
  note?: string;
}

const FIELDS_OF_FAILURE = ['status', 'error', 'note', 'cause'];

/** Throws if the whole request failed. A row of a file that fails has a `line`, and is a record. */
export function readReply(reply: string): unknown[] {
  const lines = reply.split('\n').filter((line) => line !== '');
  const records = lines.map((line) => JSON.parse(quoteLargeIntegers(line)) as Fields);
  const last = records.at(-1) ?? {};
  if (Object.keys(last).every((field) => FIELDS_OF_FAILURE.includes(field))) {
    if (last.status === 'error') throw new InputError(last.error);
    if (last.status === 'undecided') throw new UndecidedError(last.note);
  }
  return records;
}
