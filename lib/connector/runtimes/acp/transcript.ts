import { randomUUID } from 'node:crypto';
import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk/unstable';
import { sha256 } from '../../files';
import type { LiveView } from './live-view';

const STATUSES = {
  pending: 'running',
  in_progress: 'running',
  completed: 'done',
  failed: 'failed',
} as const;

type Tool = ToolCallUpdate & { output?: string };

/** The command, the paths or the input: all of what a tool would do. */
export function actionOf({ kind, title, rawInput, locations, content }: ToolCallUpdate): string {
  const { command } = (rawInput ?? {}) as { command?: unknown };
  if (kind === 'execute' && typeof command === 'string') return command;
  const edits = (content ?? []).filter((part) => part.type === 'diff');
  const paths = new Set([...(locations ?? []), ...edits].map(({ path }) => path));
  if (paths.size > 0) return [...paths].join('\n');
  return (
    [title, rawInput && JSON.stringify(rawInput)].filter(Boolean).join('\n') || 'An unnamed tool'
  );
}

/** Turns an adapter's stream of updates into the live view's events, and keeps its last words. */
export class Transcript {
  costUsd: number | undefined;
  /** The adapter's report of a failed model call, unless the model has gone on since. */
  trouble: string | undefined;
  private message: { key: string; id?: string | null; text: string } | undefined;
  private readonly tools = new Map<string, Tool>();

  constructor(
    private readonly view: LiveView,
    private readonly cwd: string,
    private readonly warnsInMessages = false,
  ) {}

  /** What the model said after its last tool. The next words start a new message. */
  takeLastWords(): string {
    const text = this.message?.text ?? '';
    this.message = undefined;
    return text;
  }

  /** Updates and permission requests carry only the fields that changed. */
  wholeTool(update: ToolCallUpdate): Tool {
    const given = Object.entries(update).filter(([, value]) => value != null);
    return {
      toolCallId: update.toolCallId,
      ...this.tools.get(update.toolCallId),
      ...Object.fromEntries(given),
    };
  }

  read(update: SessionUpdate): void {
    if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      this.readWords(update.content.text, update.messageId);
    } else if (
      update.sessionUpdate === 'tool_call' ||
      update.sessionUpdate === 'tool_call_update'
    ) {
      if (update.sessionUpdate === 'tool_call') this.message = this.trouble = undefined;
      this.readTool(update);
    } else if (update.sessionUpdate === 'usage_update' && update.cost?.currency === 'USD') {
      this.costUsd = update.cost.amount;
    }
  }

  private readWords(text: string, id: string | null | undefined): void {
    if (!id && this.warnsInMessages) {
      if (text.trim() && !text.startsWith('Warning:')) this.trouble = text.trim();
      return this.view.notice(text.trim(), sha256(text));
    }
    this.trouble = undefined;
    if (!this.message || this.message.id !== id) this.message = { key: randomUUID(), id, text: '' };
    this.message.text += text;
    this.view.show({ key: this.message.key, kind: 'message', text: this.message.text });
  }

  private readTool(update: ToolCallUpdate): void {
    const tool = this.wholeTool(update);
    const { data = '' } = (update._meta?.terminal_output_delta ?? {}) as { data?: string };
    tool.output = ((tool.output ?? '') + data).slice(-8000);
    this.tools.set(tool.toolCallId, tool);

    const said = (tool.content ?? []).map((part) =>
      part.type === 'content' && part.content.type === 'text' ? part.content.text : '',
    );
    const isCommand = tool.kind === 'execute';
    const files = (tool.locations ?? [])
      .map(({ path }) => path)
      .filter((path) => !tool.title?.includes(path.replace(`${this.cwd}/`, '')));
    const title = isCommand
      ? actionOf(tool)
      : [tool.title, files.join(', ')].filter(Boolean).join(': ');
    const status = STATUSES[tool.status ?? 'pending'];
    this.view.show({
      key: tool.toolCallId.slice(-200),
      kind: isCommand ? 'command' : 'tool',
      title: title.replaceAll(`${this.cwd}/`, ''),
      text: isCommand || status === 'failed' ? tool.output || said.join('') : '',
      status,
    });
    if (status !== 'running' && tool.kind !== 'read' && tool.kind !== 'search')
      this.view.filesMayHaveChanged();
  }
}
