import { type Link, readLink } from './link';
import { Store } from './store';

export const route = new Store<Link>(readLink(location.hash));

function follow(): void {
  route.set(readLink(location.hash));
}

addEventListener('hashchange', follow);

/** Opens a link, so that Back returns here. */
export function visit(hash: string): void {
  if (hash !== location.hash) history.pushState(null, '', hash);
  follow();
}

/** Opens a link in place of the present one. */
export function redirect(hash: string): void {
  history.replaceState(null, '', hash);
  follow();
}

export function fullAddress(hash: string): string {
  return new URL(hash, location.href).href;
}
