import { afterAll, expect, test } from 'vitest';
import { chooseModel } from '@/lib/models/choose';
import { priceUsage } from '@/lib/models/price';
import type { SealedProvider } from '@/lib/providers/schemas';
import { contentTeam } from '@/lib/templates/content-team';
import { BRIEFS } from '../evals/designer-briefs.ts';
import { scoreBrief } from '../evals/designer-score.ts';
import { startScriptedModel } from '../support/scripted-model.ts';

const none = { base_url: null, model: null, sealed_key: null };
const providers: SealedProvider[] = [
  {
    ...none,
    name: 'router',
    kind: 'openai-compatible',
    base_url: 'https://router.example/api/v1/chat/completions',
    model: 'small',
  },
  {
    ...none,
    name: 'work',
    kind: 'anthropic',
    base_url: 'https://proxy.example/',
    model: 'claude-x',
  },
  { ...none, name: 'search', kind: 'perplexity' },
];

test.each([
  [null, 'router', 'small', 'https://router.example/api/v1'],
  ['Router/vendor/large', 'router', 'vendor/large', 'https://router.example/api/v1'],
  ['anthropic', 'work', 'claude-x', 'https://proxy.example/v1'],
  ['claude-y', 'work', 'claude-y', 'https://proxy.example/v1'],
  ['perplexity/sonar', 'search', 'perplexity/sonar', 'https://api.perplexity.ai'],
])('the model %j is found at the provider %s', async (wanted, provider, model, baseUrl) => {
  expect(await chooseModel(providers, wanted)).toMatchObject({ provider, model, baseUrl });
});

test('a model whose provider has no key is not sent to another', async () => {
  await expect(chooseModel(providers, 'gpt-5.5')).rejects.toThrow('no key for "openai"');
});

test('a known model has a price, and an unknown one is unpriced rather than free', () => {
  const usage = { inputTokens: 1000, outputTokens: 100, inputTokenDetails: {} } as Parameters<
    typeof priceUsage
  >[1];
  const cost = (model) => priceUsage({ kind: 'anthropic', model, baseUrl: '' }, usage).cost_usd;
  expect(cost('claude-sonnet-4-6')).toBeCloseTo(0.0045);
  expect(cost('unheard-of')).toBeNull();
});

const scripted = await startScriptedModel();
afterAll(() => scripted.stop());

test("the designer's evaluation passes a good design, and catches an edit that strays", async () => {
  const model = {
    provider: 'p',
    kind: 'openai' as const,
    model: 'm',
    baseUrl: `${scripted.url}/v1`,
    apiKey: 'k',
    isOperators: true as const,
  };
  scripted.when('I need a content team', JSON.stringify(contentTeam.spec));
  scripted.when(
    '🦩',
    JSON.stringify({ name: 'Renamed', agents: [{ handle: 'social', emoji: '🦩' }] }),
  );
  const checks = await scoreBrief(model, BRIEFS[0]);
  expect(Object.keys(checks).filter((name) => !checks[name])).toEqual([
    'changes only what was asked',
  ]);
});
