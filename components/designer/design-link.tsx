import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { CodeBlock } from '@/components/ui/code-block';
import { useDraft } from '@/components/ui/use-draft';
import type { Draft } from '@/lib/designer/schemas';
import { linkKey } from './talk';

/** The one-use link through which a person's own agent posts a design. */
export function DesignLink({ draft }: { draft: Draft }): ReactNode {
  const [url, saveUrl] = useDraft<string>(linkKey(draft.id));
  const make = useAction('POST /api/drafts/:id/link', { onSuccess: (link) => saveUrl(link.url) });
  if (!draft.link_open || !url) {
    if (draft.spec.agents.length > 0 || draft.turns.length > 0) return null;
    return (
      <Button
        className="self-center"
        loading={make.isPending}
        onClick={() => make.mutate({ id: draft.id })}
      >
        Let my own agent design it
      </Button>
    );
  }
  const { origin } = new URL(url);
  return (
    <Card className="flex flex-col gap-3 p-4">
      <h2 className="text-base font-semibold">Send this to your agent</h2>
      <CodeBlock
        label="message for your agent"
        code={`Design a squad for me. Read ${url} and follow it.`}
      />
      <details>
        <summary className="cursor-pointer text-muted">
          Or offer the OpenClaw agents that you already have
        </summary>
        <CodeBlock
          className="mt-2"
          label="adoption command"
          code={`curl -fsSL ${origin}/connector.mjs -o mission-control.mjs && node mission-control.mjs adopt --url ${url}`}
        />
      </details>
      <p role="status" className="flex items-center gap-2 text-xs text-muted">
        <LoaderCircle className="animate-spin" /> Waiting for its design. The link works once, for
        24 hours.
      </p>
    </Card>
  );
}
