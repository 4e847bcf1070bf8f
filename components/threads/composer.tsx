import type { FormEvent, ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { submitOnModEnter } from '@/components/tasks/submit-on-enter';
import { useDraft } from '@/components/ui/use-draft';
import type { Roster } from '@/components/tasks/use-roster';
import { Button } from '@/components/ui/button';
import { Audience } from './audience';
import { MentionBox } from './mention-box';

export function Composer({
  threadId,
  roster,
  placeholder = 'Write a comment. Type @ to bring someone in.',
}: {
  threadId: string;
  roster: Roster;
  placeholder?: string;
}): ReactNode {
  const [draft, setBody] = useDraft<string>(`comment:${threadId}`);
  const body = draft ?? '';
  // The text stays in the box until the server has it, so a refusal loses nothing.
  const post = useAction('POST /api/threads/:id/comments', {
    changes: ['comments', 'subscriptions'],
    onSuccess: (_comment, sent) => setBody(body.replace(sent.body, '').trimStart() || null),
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (body.trim() && !post.isPending) post.mutate({ id: threadId, body });
  }

  return (
    <form
      onSubmit={submit}
      onKeyDown={submitOnModEnter}
      onInput={(event) => event.currentTarget.scrollIntoView({ block: 'nearest' })}
      className="flex scroll-mb-4 flex-col gap-2"
    >
      <MentionBox value={body} onChange={setBody} roster={roster} placeholder={placeholder} />
      <div className="flex items-center gap-3">
        <p role="status" className="min-w-0 flex-1 text-xs wrap-anywhere text-subtle">
          {body.trim() && <Audience threadId={threadId} body={body} roster={roster} />}
        </p>
        <Button
          type="submit"
          variant="primary"
          size="sm"
          title="Ctrl or ⌘ + Enter"
          disabled={!body.trim()}
          loading={post.isPending}
        >
          Send
        </Button>
      </div>
    </form>
  );
}
