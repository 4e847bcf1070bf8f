import { useMutation } from '@tanstack/react-query';
import { ArrowUp, MessagesSquare, Square } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useAction } from '@/components/data/use-action';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import { Select } from '@/components/ui/select';
import { useDraft } from '@/components/ui/use-draft';
import { Composer } from './composer';
import { DesignLink } from './design-link';
import { canTalk, wordsKey, type Words } from './talk';
import { TurnView } from './turn-view';
import type { Design } from './use-design';

export function Conversation({ design }: { design: Design }): ReactNode {
  const { draft, running, show, say } = design;
  const { id, spec, turns, designer, for_squad } = draft;
  const [words, setWords] = useDraft<Words>(wordsKey(id));
  const [chosen, setModel] = useState<string>();
  const model = designer.providers.find((name) => name === chosen);
  const text = words?.text ?? '';
  const send = useMutation({
    mutationFn: (message: string) => say(message, model),
    onSuccess: (_answer, message) => message === text && setWords(null),
  });
  const stop = useAction('POST /api/drafts/:id/stop', { changes: [], onSuccess: show });
  const undo = useAction('POST /api/drafts/:id/undo', { changes: [], onSuccess: show });

  const sendOpeningWords = useEffectEvent(() => {
    setWords({ text });
    send.mutate(text);
  });
  useEffect(() => {
    if (words?.send) sendOpeningWords();
  }, [words?.send]);

  const idle = !running && !send.isPending && !undo.isPending;
  const undoable = turns.findLast(({ status, changes }) => status === 'done' && changes.length);
  return (
    <>
      {/* Reversed, so that the browser keeps the newest words in view. */}
      <div
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto p-4 -outline-offset-2"
      >
        <div className="mb-auto flex flex-col gap-4">
          {turns.length === 0 && !draft.link_open && (
            <EmptyState
              icon={MessagesSquare}
              title={spec.agents.length ? 'What would you change?' : 'What should they get done?'}
              description={
                for_squad
                  ? 'Nothing changes in the squad until you approve the difference.'
                  : 'Say it in your own words, or edit the squad by hand. Nothing is created until you say so.'
              }
            />
          )}
          <ol aria-label="Conversation" className="flex flex-col gap-6 empty:hidden">
            {turns.map((turn) => (
              <TurnView
                key={turn.id}
                turn={turn.id === running?.id ? running : turn}
                spec={spec}
                onUndo={idle && turn === undoable ? () => undo.mutate({ id }) : undefined}
                onRetry={
                  idle && turn === turns.at(-1) ? () => send.mutate(turn.message) : undefined
                }
              />
            ))}
          </ol>
          {!for_squad && <DesignLink draft={draft} />}
        </div>
      </div>
      <div className="flex flex-col gap-2 p-3 pt-0">
        {send.error && <Notice tone="danger">{send.error.message}</Notice>}
        <Composer
          designer={designer}
          holder={for_squad ? 'squad' : 'account'}
          label="Message to the designer"
          placeholder={spec.agents.length ? 'Add a QA reviewer' : 'I need a team that…'}
          otherWays="You can still edit everything by hand."
          text={text}
          onType={(typed) => setWords({ text: typed })}
          onSend={() => send.mutate(text)}
        >
          {designer.providers.length > 1 && (
            <Select
              aria-label="Key to use"
              value={model}
              onChange={({ target }) => setModel(target.value)}
            >
              {designer.providers.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </Select>
          )}
          {running ? (
            <Button key="stop" loading={stop.isPending} onClick={() => stop.mutate({ id })}>
              <Square className="size-3 fill-current" /> Stop
            </Button>
          ) : (
            <Button
              square
              type="submit"
              variant="primary"
              aria-label="Send"
              loading={send.isPending}
              disabled={!text.trim() || !canTalk(designer)}
            >
              <ArrowUp />
            </Button>
          )}
        </Composer>
      </div>
    </>
  );
}
