import type { SessionReport } from '@/lib/sessions/schemas';

export type Provider = SessionReport['provider'];

/** The parts of a hook's input that are read. Prompts, replies and tool output are not among them. */
export interface Payload {
  hook_event_name: string;
  session_id: string;
  cwd?: string;
  model?: string;
  transcript_path?: string | null;
  /** Set on whatever happens inside a sub-agent. */
  agent_id?: string;
  agent_type?: string;
  tool_name?: string;
  tool_input?: Record<string, unknown>;
  notification_type?: string;
  source?: string;
  token_usage?: { input_tokens?: number; output_tokens?: number } | null;
}

/** Throws without quoting the input, as JSON.parse would. */
export function parsePayload(text: string): Payload {
  try {
    const payload = JSON.parse(text) as Payload;
    if (payload.session_id.trim() && payload.hook_event_name.trim()) return payload;
  } catch {}
  throw new Error("A hook's input was not an event with a session id.");
}

const FILE_WRITERS = /^(Write|Edit|MultiEdit|NotebookEdit|write|edit)$/;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

/** The paths that a tool call writes, if it is one that edits files. */
export function writtenPaths({ tool_name = '', tool_input }: Payload): string[] {
  if (tool_name === 'apply_patch') {
    const patch = String(tool_input?.command ?? tool_input?.input);
    return [...patch.matchAll(PATCHED_FILE)].map(([, path = '']) => path.trim());
  }
  const path = tool_input?.file_path ?? tool_input?.notebook_path ?? tool_input?.path;
  return FILE_WRITERS.test(tool_name) && typeof path === 'string' ? [path] : [];
}
