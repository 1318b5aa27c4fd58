/** The WebAssembly binary, gzipped, in base 64. */
declare const packed: string;
export default packed;
