import {
  type FinishReason,
  type ModelMessage,
  streamText,
  type TextStreamPart,
  type ToolSet,
  wrapLanguageModel,
} from 'ai';
import { modelSettings } from '@/lib/settings/environment';
import type { ChosenModel } from './choose';
import { cutShort, explainFailure, inSeconds, nameOf } from './explain';
import { ModelFailure } from './failure';
import { gatherText } from './gather-text';
import { languageModel } from './language-model';

const BROKEN_ENDINGS: FinishReason[] = ['interrupted', 'error'];

export type ModelCall = Pick<
  Parameters<typeof streamText<ToolSet>>[0],
  | 'instructions'
  | 'tools'
  | 'toolChoice'
  | 'stopWhen'
  | 'maxOutputTokens'
  | 'output'
  | 'temperature'
  | 'onStepEnd'
  | 'providerOptions'
> & {
  messages: ModelMessage[];
  signal?: AbortSignal;
  /** How long pieces of text may wait to be joined. By default, each comes as it arrives. */
  gatherMs?: () => number;
};

/**
 * Every model call goes through here. It yields the SDK's stream parts, and throws a ModelFailure
 * for anything but a whole answer. It never retries: the caller knows whether anyone is waiting.
 */
export async function* streamModel(
  chosen: ChosenModel,
  { signal, gatherMs, ...call }: ModelCall,
): AsyncGenerator<TextStreamPart<ToolSet>> {
  const seconds = modelSettings().MC_MODEL_TIMEOUT_SECONDS;
  const ending = new AbortController();
  const abortSignal = AbortSignal.any(signal ? [signal, ending.signal] : [ending.signal]);
  const silence = setTimeout(() => ending.abort(), seconds * 1000);
  try {
    const { stream } = streamText({
      ...call,
      model: wrapLanguageModel({
        model: languageModel(chosen),
        middleware: gatherMs ? gatherText(gatherMs) : [],
      }),
      abortSignal,
      maxRetries: 0,
      providerOptions: { ...call.providerOptions, openai: { store: false } },
      // The default prints the error, and the prompt with it. It arrives below as a part.
      onError: () => undefined,
    });
    for await (const part of stream) {
      silence.refresh();
      if (part.type === 'error') throw part.error;
      if (part.type === 'abort') throw abortSignal.reason;
      if (part.type === 'finish' && BROKEN_ENDINGS.includes(part.finishReason)) {
        throw cutShort(chosen);
      }
      yield part;
    }
  } catch (error) {
    if (signal?.aborted) throw new ModelFailure('stopped', 'Stopped.');
    if (!ending.signal.aborted) throw explainFailure(error, chosen);
    throw new ModelFailure('timeout', `${nameOf(chosen)} sent nothing for ${inSeconds(seconds)}.`);
  } finally {
    clearTimeout(silence);
    ending.abort();
  }
}
