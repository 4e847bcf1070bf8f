import { useSearchParams } from 'next/navigation';

/** One value of the query string, changed without a trip to the server. Empty removes it. */
export function useUrlParam(name: string): [string, (value: string) => void] {
  function set(value: string): void {
    const url = new URL(location.href);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    history.replaceState(null, '', url);
  }
  return [useSearchParams().get(name) ?? '', set];
}
