import { stepCountIs } from 'ai';
import { z } from 'zod';
import { chooseModel } from '@/lib/models/choose';
import { ModelFailure } from '@/lib/models/failure';
import { priceUsage } from '@/lib/models/price';
import { streamModel } from '@/lib/models/stream';
import type { SealedProvider } from '@/lib/providers/schemas';
import type { Claim } from '@/lib/runs/schemas';
import { type Citation, withCitations } from './citations';
import type { HostedAgent } from './fair-share';
import type { Progress } from './progress';
import { toolsFor } from './tools';

/** What `app.hosted_setup` gives. */
export interface Setup {
  soul: string;
  model: string | null;
  job_id: string;
  details: { temperature?: number };
  providers: SealedProvider[];
}

const MOST_STEPS = 25;

const TOOL_NOTE =
  'You have no shell, files or HTTP client. Where a message names an API path, use the matching ' +
  'tool: get_task for GET /api/tasks/<number>, list_comments for a thread, and so on.';

// Perplexity searches only when it is given the tool, and bills searches apart from tokens.
const SEARCH = { perplexity: { tools: [{ type: 'web_search' }] } };
const billed = z.object({ perplexity: z.object({ cost: z.object({ totalCost: z.number() }) }) });
const numbered = z.object({ perplexity: z.object({ resultId: z.number() }) });

/** One run's talk with its model. It gives the last message, or throws a ModelFailure. */
export async function think(
  agent: HostedAgent,
  claim: Claim,
  setup: Setup,
  progress: Progress,
): Promise<string> {
  const chosen = await chooseModel(setup.providers, setup.model);
  const tools = toolsFor(agent, claim.kind, setup.job_id);
  const citations: Citation[] = [];
  let message = '';

  const parts = streamModel(chosen, {
    instructions: [setup.soul.trim(), tools && TOOL_NOTE].filter(Boolean).join('\n\n') || undefined,
    messages: [{ role: 'user', content: claim.prompt }],
    tools,
    temperature: setup.details.temperature,
    providerOptions: tools && SEARCH,
    signal: progress.signal,
    gatherMs: progress.gatherMs,
    stopWhen: [
      stepCountIs(MOST_STEPS),
      // Asked before each further call, so a spent budget stops the run before it pays for one.
      async () => (await progress.renew(), progress.signal.aborted),
    ],
    onStepEnd({ usage, providerMetadata }) {
      const priced = priceUsage(chosen, usage);
      const cost = billed.safeParse(providerMetadata).data?.perplexity.cost.totalCost;
      progress.spend({ ...priced, cost_usd: cost ?? priced.cost_usd });
    },
  });

  for await (const part of parts) {
    if (part.type === 'start-step') {
      message = '';
    } else if (part.type === 'text-delta') {
      message += part.text;
      progress.show(message);
    } else if (part.type === 'source' && part.sourceType === 'url') {
      const number = numbered.safeParse(part.providerMetadata).data?.perplexity.resultId;
      citations.push({ url: part.url, title: part.title, number });
    } else if (part.type === 'finish' && part.finishReason === 'tool-calls') {
      const problem = `The model called tools ${MOST_STEPS} times and gave no answer. Split the task.`;
      throw new ModelFailure('invalid_output', problem);
    } else if (part.type === 'finish' && part.finishReason === 'content-filter') {
      throw new ModelFailure('refused', `The provider "${chosen.provider}" declined to answer.`);
    } else if (part.type === 'finish' && part.finishReason === 'length' && message.trim()) {
      message += '\n\n[Cut here: the model reached its output limit.]';
    }
  }
  return tools ? withCitations(message, citations) : message;
}
