export const PROVIDER_KINDS = ['anthropic', 'openai', 'perplexity', 'openai-compatible'] as const;
export type ProviderKind = (typeof PROVIDER_KINDS)[number];

interface KindDetails {
  label: string;
  /** Always passed to the SDK, which would otherwise read one from the environment. */
  baseUrl?: string;
  defaultModel?: string;
}

export const KINDS: Record<ProviderKind, KindDetails> = {
  anthropic: {
    label: 'Anthropic',
    baseUrl: 'https://api.anthropic.com/v1',
    defaultModel: 'claude-sonnet-5-5',
  },
  openai: { label: 'OpenAI', baseUrl: 'https://api.openai.com/v1', defaultModel: 'gpt-5.5' },
  perplexity: {
    label: 'Perplexity',
    baseUrl: 'https://api.perplexity.ai',
    defaultModel: 'perplexity/sonar',
  },
  'openai-compatible': { label: 'OpenAI-compatible' },
};
