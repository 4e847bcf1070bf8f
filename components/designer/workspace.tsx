'use client';

import clsx from 'clsx';
import { Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { IconButton } from '@/components/ui/icon-button';
import { Notice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page';
import { Segmented } from '@/components/ui/segmented';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Draft } from '@/lib/designer/schemas';
import { ApprovalBar } from './approval-bar';
import { Conversation } from './conversation';
import { DraftView } from './draft-view';
import { ExportMenu } from './export-menu';
import { useDesign } from './use-design';

const PANES = [
  { value: 'talk', label: 'Conversation' },
  { value: 'squad', label: 'Squad' },
] as const;

interface WorkspaceProps {
  initial: Draft;
  parent: { label: string; href: string };
}

/** The conversation and the squad side by side, or on a narrow screen one at a time. */
export function Workspace({ initial, parent }: WorkspaceProps): ReactNode {
  const design = useDesign(initial);
  const { id, spec, for_squad } = design.draft;
  const router = useRouter();
  const hydrated = useHydrated();
  const isReadyMade = !for_squad && initial.spec.agents.length > 0 && initial.turns.length === 0;
  const [pane, setPane] = useState<'talk' | 'squad'>(isReadyMade ? 'squad' : 'talk');
  const discard = useAction('DELETE /api/drafts/:id', {
    changes: [],
    onSuccess: () => router.replace(parent.href),
  });

  return (
    <fieldset disabled={!hydrated} className="flex min-h-0 min-w-0 flex-1 flex-col">
      <PageHeader
        title={for_squad ? 'Redesign' : 'Draft'}
        parent={parent}
        actions={
          <>
            <ConfirmDialog
              danger
              title="Discard this draft?"
              description={`The conversation goes with it.${for_squad ? ' The squad stays as it is.' : ''}`}
              confirmLabel="Discard"
              onConfirm={() => discard.mutate({ id })}
              trigger={
                <IconButton label="Discard the draft" loading={discard.isPending}>
                  <Trash2 />
                </IconButton>
              }
            />
            <ExportMenu readSpec={() => spec} />
          </>
        }
      />
      {design.error && (
        <Notice tone="warning" className="m-3 mb-0">
          {design.error.message}
        </Notice>
      )}
      <div className="border-b p-2 lg:hidden">
        <Segmented
          label="Show"
          options={PANES}
          value={pane}
          onChange={setPane}
          className="w-full"
        />
      </div>
      <div className="flex min-h-0 flex-1">
        <section
          aria-label="Designer"
          className={clsx(
            'flex min-w-0 flex-col max-lg:flex-1 lg:w-[min(26rem,38%)] lg:border-r',
            pane !== 'talk' && 'max-lg:hidden',
          )}
        >
          <Conversation design={design} />
        </section>
        <div
          className={clsx(
            'flex min-w-0 flex-1 flex-col bg-canvas',
            pane !== 'squad' && 'max-lg:hidden',
          )}
        >
          <DraftView design={design} />
        </div>
      </div>
      <ApprovalBar design={design} />
    </fieldset>
  );
}
