/** One value for the process. Next.js loads a module once for each bundle that imports it. */
export function perProcess<Value>(name: string, create: () => Value): () => Value {
  const values = globalThis as unknown as Record<symbol, Value | undefined>;
  const key = Symbol.for(`mission-control.${name}`);
  return () => (values[key] ??= create());
}
