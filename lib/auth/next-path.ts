const OWN_ORIGIN = 'http://app.invalid';

/** Where to go after signing in: `next` if it is a path on this site, else the fallback. */
export function nextPath(next: unknown, fallback: string): string {
  const url = typeof next === 'string' && next.startsWith('/') ? URL.parse(next, OWN_ORIGIN) : null;
  // "/.//elsewhere" stays on this origin but normalises to a path that a browser reads as a host.
  if (url?.origin !== OWN_ORIGIN || url.pathname.startsWith('//')) return fallback;
  return url.pathname + url.search + url.hash;
}

/** A sign-in or sign-up address that returns to `next`. */
export function withNext(path: string, next: string): string {
  return next ? `${path}?${new URLSearchParams({ next })}` : path;
}
