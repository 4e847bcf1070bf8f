'use client';

import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { useSquad } from '@/components/data/use-squad';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Markdown } from '@/components/ui/markdown';
import { Notice } from '@/components/ui/notice';
import { Section } from '@/components/ui/section';
import { Segmented } from '@/components/ui/segmented';
import { toast } from '@/components/ui/toast';
import type { Tone } from '@/components/ui/tone';
import { useDraft } from '@/components/ui/use-draft';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { AgentDetail } from '@/lib/agents/schemas';
import { LIMITS } from '@/lib/api/limits';
import { formatNumber } from '@/lib/format/numbers';

const syncStates: Record<AgentDetail['soul_state'], { label: string; tone: Tone }> = {
  synced: { label: 'In sync', tone: 'success' },
  pending: { label: 'Syncs at the next check-in', tone: 'warning' },
  needs_consent: { label: 'Waits for the machine’s owner', tone: 'warning' },
  unreported: { label: 'Sync not reported yet', tone: 'neutral' },
};

const views = [
  { value: 'edit', label: 'Edit' },
  { value: 'preview', label: 'Preview' },
];

export function SoulEditor({ agent }: { agent: AgentDetail }): ReactNode {
  const { squad, can } = useSquad();
  const editable = can('admin') && !agent.retired_at;
  const hydrated = useHydrated();
  const [view, setView] = useState('edit');
  const [draft, setDraft] = useDraft<{ text: string; basedOn: string }>(
    `soul:${squad.id}:${agent.handle}`,
  );
  const update = useAction('PATCH /api/agents/:handle', {
    changes: ['agents', 'soul_versions'],
    onSuccess(saved, _input, rewrite) {
      rewrite('GET /api/agents/:handle', (cached) =>
        cached.handle === saved.handle ? saved : cached,
      );
      setDraft(null);
      toast.success('SOUL.md saved');
    },
  });

  const text = draft?.text ?? agent.soul;
  const changed = text !== agent.soul;
  const overtaken = changed && draft?.basedOn !== agent.soul_hash;
  const excess = text.length - LIMITS.soul;
  const savable = changed && excess <= 0;
  const { label, tone } = syncStates[agent.soul_state];
  const save = (): void =>
    update.mutate({ handle: agent.handle, soul: text, soul_hash: agent.soul_hash });

  return (
    <Section
      title="SOUL.md"
      description={`Who ${agent.name} is and how it works. It is read at the start of every run.`}
      actions={<Badge tone={tone}>{label}</Badge>}
    >
      {overtaken && (
        <Notice tone="warning">
          This SOUL.md changed while you were editing. Saving replaces that change, which stays
          under Versions.
        </Notice>
      )}
      <Card className="has-[textarea:focus-visible]:border-accent">
        {editable && view === 'edit' ? (
          <textarea
            aria-label="SOUL.md text"
            spellCheck={false}
            readOnly={!hydrated || update.isPending}
            value={text}
            onChange={(event) =>
              setDraft({
                text: event.target.value,
                basedOn: changed && draft ? draft.basedOn : agent.soul_hash,
              })
            }
            onKeyDown={(event) => {
              if (event.key !== 's' || !(event.metaKey || event.ctrlKey)) return;
              event.preventDefault();
              if (savable && !overtaken) save();
            }}
            className="block h-104 w-full resize-y rounded-t-lg p-4 font-mono text-lg outline-none [font-variant-ligatures:none] sm:text-sm/6"
          />
        ) : (
          <Markdown className="min-h-40 p-5">{text}</Markdown>
        )}
        {editable && (
          <div className="flex flex-wrap items-center gap-x-3 gap-y-2 rounded-b-lg border-t bg-sunken p-2">
            <Segmented label="View" options={views} value={view} onChange={setView} />
            <p
              className={clsx(
                'flex-1 text-xs whitespace-nowrap tabular-nums',
                excess > 0 ? 'font-medium text-danger' : 'text-subtle',
              )}
            >
              {excess > 0
                ? `${formatNumber(excess)} over the limit of`
                : `${formatNumber(text.length)} /`}{' '}
              {formatNumber(LIMITS.soul)}
            </p>
            {changed && (
              <Button variant="ghost" onClick={() => setDraft(null)}>
                Discard
              </Button>
            )}
            <Button variant="primary" disabled={!savable} loading={update.isPending} onClick={save}>
              {overtaken ? 'Save anyway' : 'Save'}
            </Button>
          </div>
        )}
      </Card>
    </Section>
  );
}
