import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A path in the folder that scripts/build-web builds in. */
export const built = (path: string): string =>
  resolve(ROOT, process.env.SUAN_WEB_BUILD || 'build', path);
