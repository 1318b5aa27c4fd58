// The worker's side: it is sent the binary, then answers requests in order.
import { loadLibrary } from './library.js';

export type Reply = { text: string } | { crash: string };

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = ({ data: binary }: MessageEvent<ArrayBuffer>) => {
  const loading = loadLibrary(binary);
  self.onmessage = ({ data: request }: MessageEvent<string>) => {
    loading
      .then((library) => reply({ text: library(request) }))
      .catch((cause: unknown) => reply({ crash: String(cause) }));
  };
};
