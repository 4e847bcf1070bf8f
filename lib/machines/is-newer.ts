const VERSION = /^\d+\.\d+\.\d+/;

/** Compares major, minor and patch. Text that is no version is neither newer nor older. */
export function isNewer(version: string, than: string): boolean {
  const [one, other] = [VERSION.exec(version)?.[0], VERSION.exec(than)?.[0]];
  return Boolean(one && other && one.localeCompare(other, 'en', { numeric: true }) > 0);
}
