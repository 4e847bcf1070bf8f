import { setTimeout as pause } from 'node:timers/promises';
import type { Context } from '@/lib/api/operation';
import { chooseModel, operatorModel } from '@/lib/models/choose';
import { ModelFailure } from '@/lib/models/failure';
import type { SealedProvider } from '@/lib/providers/schemas';
import { log } from '@/lib/service/log';
import { modelSettings } from '@/lib/settings/environment';
import { readProgress } from './answer';
import { applyChanges, changesBetween, pathOf } from './changes';
import { design } from './design';
import type { Draft, TurnEvent } from './schemas';
import { currentSpec, present, reviseDraft, type StoredDraft } from './store';

const SHOW_EVERY_MS = 60;
const SAVE_EVERY_MS = 700;

interface Request {
  id: string;
  message: string;
  model?: string;
}

interface Begun {
  draft: StoredDraft;
  providers: SealedProvider[];
}

type Send = (event: TurnEvent) => void;

async function think(request: Request, begun: Begun, context: Context, send: Send): Promise<Draft> {
  const { draft, providers } = begun;
  const turn = { id: draft.turns.at(-1)!.id, from: 'running' as const };
  const ended = new AbortController();
  const { signal } = ended;
  let answer = '';
  let showing = false;

  async function show(): Promise<void> {
    if (showing) return;
    showing = true;
    for (let shown = ''; shown !== answer && !signal.aborted; await pause(SHOW_EVERY_MS)) {
      shown = answer;
      send({ progress: await readProgress(shown) });
    }
    showing = false;
  }

  // Saved so that a reloaded page can follow, and so that Stop works from any instance.
  async function keepSaving(): Promise<void> {
    while (!signal.aborted) {
      await pause(SAVE_EVERY_MS, null, { signal });
      const progress = { id: draft.id, turn: turn.id, ...(await readProgress(answer)) };
      const wanted = await context.sql(progress, 'note_draft_progress').catch(() => true);
      if (!wanted) ended.abort();
    }
  }
  keepSaving().catch(() => undefined);

  try {
    const model = providers.length ? await chooseModel(providers, request.model) : operatorModel()!;
    const situation = {
      spec: currentSpec(draft),
      isLive: draft.live !== null,
      byHand: draft.by_hand,
      earlierTurns: draft.turns,
      message: request.message,
    };
    const { reply, changes, kept } = await design(model, situation, {
      signal,
      hired: draft.live?.agents.map(({ handle }) => handle),
      onText(text) {
        answer = text;
        void show();
      },
    });
    return await reviseDraft(draft.id, context, (before, { by_hand }) => {
      const { spec, skipped } = applyChanges(before, changes);
      const made = changesBetween(before, spec);
      return {
        spec,
        by_hand: by_hand.filter((path) => !made.some((change) => pathOf(change) === path)),
        turn: {
          ...turn,
          status: 'done',
          reply,
          changes: made,
          kept: [...kept, ...skipped.map(pathOf)],
        },
      };
    });
  } catch (error) {
    const known = error instanceof ModelFailure;
    if (!known) log.error({ stack: (error as Error).stack }, 'A design turn failed');
    const reason = known ? error.message : 'Something went wrong on our side.';
    return await reviseDraft(draft.id, context, (spec) => ({
      spec,
      turn: { ...turn, status: 'failed', reply: '', error: reason },
    }));
  } finally {
    ended.abort();
  }
}

/** Answers with a line of JSON for each step. The turn goes on if its caller goes away. */
export async function takeTurn(request: Request, context: Context): Promise<Response> {
  const { MC_MODEL_KIND, MC_MODEL_TURNS_PER_PERSON, MC_MODEL_TURNS_PER_DAY } = modelSettings();
  const allowance = { per_person: MC_MODEL_TURNS_PER_PERSON, per_day: MC_MODEL_TURNS_PER_DAY };
  const begun = await context.sql<Begun>({ ...request, ...(MC_MODEL_KIND && { allowance }) });

  let listening = true;
  const lines = new ReadableStream<Uint8Array>({
    start(controller) {
      const send: Send = (event) => {
        if (listening) controller.enqueue(Buffer.from(`${JSON.stringify(event)}\n`));
      };
      send({ draft: present(begun.draft) });
      void think(request, begun, context, send)
        .then((draft) => send({ draft }))
        .catch(({ message }: Error) => log.warn({ message }, 'A design turn could not be saved'))
        .finally(() => {
          if (listening) controller.close();
          listening = false;
        });
    },
    cancel: () => void (listening = false),
  });
  return new Response(lines, {
    headers: {
      'content-type': 'application/x-ndjson',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  });
}
