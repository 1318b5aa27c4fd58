// The worker's side: it is sent the binary, then answers requests in order.
import load, { type Library } from 'suan-engine';

export type Reply = { text: string } | { crash: string };

function answer(library: Library, request: string): string {
  const address = library.allocateUTF8(request);
  const text = library.UTF8ToString(library._suan_web_call(address));
  library._free(address);
  return text;
}

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = ({ data: wasmBinary }: MessageEvent<ArrayBuffer>) => {
  const loading = load({ wasmBinary });
  self.onmessage = ({ data: request }: MessageEvent<string>) => {
    loading
      .then((library) => reply({ text: answer(library, request) }))
      .catch((cause: unknown) => reply({ crash: String(cause) }));
  };
};
