// The C++ library, as a function from a request in JSON to its reply in JSON Lines.
import load from './generated/loader.js';

/** If it throws, its memory may be in any state, so it must not be called again. */
export type Library = (request: string) => string;

export async function loadLibrary(wasmBinary: ArrayBuffer): Promise<Library> {
  // What the loader would print, it also throws.
  const wasm = await load({ wasmBinary, printErr: () => undefined });
  return (request) => {
    const size = wasm.lengthBytesUTF8(request) + 1;
    const address = wasm._malloc(size);
    if (address === 0) throw new RangeError('there is no memory for the request');
    wasm.stringToUTF8(request, address, size);
    const reply = wasm.UTF8ToString(wasm._suan_web_call(address));
    wasm._free(address);
    return reply;
  };
}
