import * as catalogue from './catalogue';
import type { Operation } from './operation';

export const operations: Operation[] = Object.values(catalogue);

export function splitRoute({ route }: Operation): { method: string; path: string } {
  const [method, path] = route.split(' ') as [string, string];
  return { method, path };
}
