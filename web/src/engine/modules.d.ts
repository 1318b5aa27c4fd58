// The two modules that the build makes from the C++ library.

declare module 'suan-wasm' {
  /** The WebAssembly binary, gzipped, in base 64. */
  const packed: string;
  export default packed;
}

declare module 'suan-engine' {
  export interface Library {
    _suan_web_call(request: number): number;
    _free(address: number): void;
    allocateUTF8(text: string): number;
    UTF8ToString(address: number): string;
  }
  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<Library>;
}
