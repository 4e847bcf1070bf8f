import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { queryKey } from '@/components/data/query-key';
import { call, request } from '@/lib/api/client';
import type { Draft, Progress, Turn, TurnEvent } from '@/lib/designer/schemas';

const FOLLOW_TURN_MS = 700;
const AWAIT_LINK_MS = 2000;

export interface Design {
  draft: Draft;
  /** The turn under way, with as much of its answer as has come. */
  running: Turn | undefined;
  /** Why the draft can no longer be read, if so. */
  error: Error | null;
  show: (draft: Draft) => void;
  /** Stops following a draft that has been approved. */
  end: () => void;
  /** Resolves once the server has kept the message, and rejects if it has not. */
  say: (message: string, model?: string) => Promise<void>;
}

async function* eventsOf(response: Response): AsyncGenerator<TurnEvent> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let chunk; (chunk = (await reader.read()).value) !== undefined;) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop()!;
    yield* lines.map((line): TurnEvent => JSON.parse(line));
  }
}

const runningTurn = (draft?: Draft): Turn | undefined =>
  draft?.turns.find(({ status }) => status === 'running');

/** A draft, kept current: from this tab's stream if it has one, and otherwise by asking. */
export function useDesign(initial: Draft): Design {
  const { id } = initial;
  const client = useQueryClient();
  const key = queryKey('GET /api/drafts/:id', { id });
  const [stream, setStream] = useState<Progress & { turn: string }>();
  const [hasEnded, setEnded] = useState(false);
  const { data: draft, error } = useQuery({
    queryKey: key,
    queryFn: ({ signal }) => call('GET /api/drafts/:id', { id }, { signal }),
    initialData: initial,
    enabled: !hasEnded,
    gcTime: 0,
    meta: { live: ['agents', 'teammates', 'squads', 'providers'] },
    refetchInterval({ state: { data } }) {
      const turn = runningTurn(data);
      if (turn && turn.id !== stream?.turn) return FOLLOW_TURN_MS;
      return data?.link_open ? AWAIT_LINK_MS : false;
    },
  });

  function show(newer: Draft): void {
    void client.cancelQueries({ queryKey: key });
    client.setQueryData(key, newer);
  }

  async function follow(response: Response): Promise<void> {
    let turn: string | undefined;
    try {
      for await (const event of eventsOf(response)) {
        if ('draft' in event) show(event.draft);
        turn ??= 'draft' in event ? runningTurn(event.draft)?.id : undefined;
        if ('progress' in event && turn) setStream({ ...event.progress, turn });
      }
    } finally {
      setStream((current) => (current?.turn === turn ? undefined : current));
    }
  }

  async function say(message: string, model?: string): Promise<void> {
    const response = await request('POST /api/drafts/:id/turns', { id, message, model });
    // The turn goes on without this connection, and asking takes over.
    follow(response).catch(() => client.invalidateQueries({ queryKey: key }));
  }

  const turn = runningTurn(draft);
  const running = turn && turn.id === stream?.turn ? { ...turn, ...stream } : turn;
  return { draft, running, error: hasEnded ? null : error, show, say, end: () => setEnded(true) };
}
