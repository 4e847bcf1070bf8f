import type { ModelMessage } from 'ai';
import { ApiError } from '@/lib/api/error';
import type { ChosenModel } from '@/lib/models/choose';
import { ModelFailure } from '@/lib/models/failure';
import { streamModel } from '@/lib/models/stream';
import { type ModelEdit, readAnswer } from './answer';
import { changesBetween, pathOf } from './changes';
import { applyEdit } from './editing';
import { conversation, INSTRUCTIONS, type Situation } from './prompt';
import type { Change } from './schemas';

export interface Design {
  reply: string;
  changes: Change[];
  /** Edits by hand that the model would have overwritten unasked. */
  kept: string[];
  repaired: boolean;
}

interface Options {
  hired?: string[];
  signal?: AbortSignal;
  /** Hears the answer so far, each time that it grows. */
  onText?: (answer: string) => void;
}

async function ask(model: ChosenModel, messages: ModelMessage[], options: Options) {
  let answer = '';
  const maxOutputTokens = model.kind === 'openai-compatible' ? 16_000 : 32_000;
  const call = { instructions: INSTRUCTIONS, messages, maxOutputTokens, signal: options.signal };
  for await (const part of streamModel(model, call)) {
    if (part.type === 'text-delta') {
      answer += part.text;
      options.onText?.(answer);
    } else if (part.type === 'finish' && part.finishReason === 'length') {
      const message = 'The model ran out of room before it finished. Ask for less at a time.';
      throw new ModelFailure('cut', message);
    }
  }
  return answer;
}

function undoesHandWork(change: Change, edit: ModelEdit, byHand: string[]): boolean {
  if (edit.overrides_hand_edits || !change.field) return false;
  // Only a field that the edit sets outright: not soul_edits, nor the tidying after a removal.
  const named = change.agent ? edit.agents?.find(({ handle }) => handle === change.agent) : edit;
  return change.field in (named ?? {}) && byHand.includes(pathOf(change));
}

/** One turn of the conversation. An invalid answer is sent back once, and then reported. */
export async function design(
  model: ChosenModel,
  situation: Situation,
  options: Options = {},
): Promise<Design> {
  const { spec, byHand } = situation;
  const messages = conversation(situation);
  let flaw: ApiError | undefined;
  for (let repaired = false; ; repaired = true) {
    const answer = await ask(model, messages, options);
    try {
      const { reply, edit } = readAnswer(answer);
      // An apology with no edit mends nothing.
      if (flaw && Object.keys(edit).length === 0) throw flaw;
      const { overrides_hand_edits: _, ...fields } = edit;
      const all = changesBetween(spec, applyEdit(spec, fields, options.hired));
      const held = all.filter((change) => undoesHandWork(change, edit, byHand));
      const changes = all.filter((change) => !held.includes(change));
      return { reply, changes, kept: held.map(pathOf), repaired };
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (repaired) {
        const message = `The model's design was invalid twice (${error.message}).`;
        throw new ModelFailure('invalid_output', message);
      }
      flaw = answer.trim() ? error : undefined;
      messages.push(
        { role: 'assistant', content: answer.trim() || '[Nothing]' },
        {
          role: 'user',
          content: `That could not be used: ${error.message}\nGive the whole answer again, mended, and do not mention this.`,
        },
      );
    }
  }
}
