import type { Memory } from '@/lib/memory/schemas';

export function memoryLine({ id, kind, confidence, text }: Memory): string {
  return `${id} [${kind}, ${confidence.toFixed(2)}] ${text}`;
}
