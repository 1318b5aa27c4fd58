// Emscripten's loader. web/CMakeLists.txt lists what it takes and gives.

export interface Exports {
  _suan_web_call(request: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
  lengthBytesUTF8(text: string): number;
  stringToUTF8(text: string, address: number, size: number): void;
  UTF8ToString(address: number): string;
}

export default function load(options: {
  wasmBinary: ArrayBuffer;
  printErr: (line: string) => void;
}): Promise<Exports>;
