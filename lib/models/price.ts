import { calcPrice } from '@pydantic/genai-prices';
import type { LanguageModelUsage } from 'ai';
import type { Usage } from '@/lib/runs/schemas';
import type { ChosenModel } from './choose';

/** One call's usage, as a run reports it. The cost is null for a model with no known price. */
export function priceUsage(
  { kind, model, baseUrl }: Pick<ChosenModel, 'kind' | 'model' | 'baseUrl'>,
  usage: LanguageModelUsage,
): Required<Usage> {
  const tokens = { input_tokens: usage.inputTokens ?? 0, output_tokens: usage.outputTokens ?? 0 };
  const price = calcPrice(
    {
      ...tokens,
      cache_read_tokens: usage.inputTokenDetails.cacheReadTokens,
      cache_write_tokens: usage.inputTokenDetails.cacheWriteTokens,
    },
    kind === 'perplexity' ? model.replace(/^perplexity\//, '') : model,
    kind === 'openai-compatible' ? { providerApiUrl: baseUrl } : { providerId: kind },
  );
  return { ...tokens, cost_usd: price?.total_price ?? null, model };
}
