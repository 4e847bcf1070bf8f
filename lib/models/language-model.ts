import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createPerplexity } from '@ai-sdk/perplexity';
import type { LanguageModel } from 'ai';
import { fetchOutbound } from '@/lib/outbound/fetch';
import type { ChosenModel } from './choose';

export function languageModel(chosen: ChosenModel): Exclude<LanguageModel, string> {
  const settings = {
    baseURL: chosen.baseUrl,
    // Given no key at all, the SDK would take one from the environment.
    apiKey: chosen.apiKey ?? '',
    fetch: chosen.isOperators ? undefined : fetchOutbound,
  };
  switch (chosen.kind) {
    case 'anthropic':
      return createAnthropic(settings)(chosen.model);
    case 'openai':
      return createOpenAI(settings)(chosen.model);
    case 'perplexity':
      return createPerplexity(settings)(chosen.model);
    case 'openai-compatible':
      return createOpenAICompatible({ ...settings, name: 'compatible', includeUsage: true })(
        chosen.model,
      );
  }
}
