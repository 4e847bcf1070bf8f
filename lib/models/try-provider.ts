import type { z } from 'zod';
import type { providerTestSchema, SealedProvider } from '@/lib/providers/schemas';
import { openProvider } from './choose';
import { ModelFailure } from './failure';
import { streamModel } from './stream';

/** The smallest call that proves the key, the address and the model's name together. */
export async function tryProvider(
  provider: SealedProvider,
  signal: AbortSignal,
): Promise<z.output<typeof providerTestSchema>> {
  try {
    const chosen = await openProvider(provider);
    const messages = [{ role: 'user' as const, content: 'Answer with the one word OK.' }];
    await Array.fromAsync(streamModel(chosen, { messages, maxOutputTokens: 16, signal }));
    return { ok: true, code: null, message: `It works: ${chosen.model} answered.` };
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    return { ok: false, code: error.code, message: error.message };
  }
}
