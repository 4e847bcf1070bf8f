import { maskSecrets } from '@/lib/secrets/mask';
import { SESSION_LIMITS } from '@/lib/sessions/limits';
import type { SessionReport } from '@/lib/sessions/schemas';
import { type Payload, type Provider, writtenPaths } from './payload';
import { type Place, shortPath } from './place';

/** Every text that leaves the machine passes through here. */
export function label(value: unknown, most = SESSION_LIMITS.name): string | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const line = maskSecrets(
    String(value)
      .slice(0, 2000)
      .replace(/\p{Cc}+/gu, ' '),
  );
  return line.trim().slice(0, most).toWellFormed().trim() || null;
}

const amount = (value: unknown): number =>
  Number.isSafeInteger(value) ? Math.max(0, value as number) : 0;

export function newSession(provider: Provider, session_id: string): SessionReport {
  return {
    ...{ provider, session_id, state: 'idle', task: null, model: null, blocker: null },
    ...{ project: null, worktree: null, branch: null, current_tool: null, last_tool: null },
    ...{ tools: [], artifacts: [], subagents: [], input_tokens: 0, output_tokens: 0 },
  };
}

type Change = Partial<SessionReport>;

const WORKING: Change = { state: 'working', blocker: null };
const waiting = (blocker: string): Change => ({ state: 'waiting', blocker });
const IN_TERMINAL = waiting('Waits for permission in its terminal');
const QUESTION = waiting('Waits for an answer in its terminal');
const QUESTION_TOOLS = /^(AskUserQuestion|ExitPlanMode|request_user_input)$/;

function atRest(session: SessionReport, state: 'idle' | 'ended'): Change {
  const last_tool = session.current_tool ?? session.last_tool;
  return { state, blocker: null, current_tool: null, last_tool };
}

function stateChange(session: SessionReport, event: Payload): Change {
  const tool = label(event.tool_name);
  switch (event.hook_event_name) {
    case 'SessionStart':
      return event.source === 'compact' ? {} : atRest(session, 'idle');
    case 'UserPromptSubmit':
      return WORKING;
    case 'PreToolUse':
      return {
        ...(QUESTION_TOOLS.test(tool ?? '') ? QUESTION : WORKING),
        current_tool: tool,
        last_tool: session.current_tool ?? session.last_tool,
      };
    case 'PostToolUse':
    case 'PostToolUseFailure':
      // A command left running in the background may end after its turn has.
      return { ...(session.state === 'waiting' && WORKING), current_tool: null, last_tool: tool };
    case 'Notification':
      if (event.notification_type === 'permission_prompt') return IN_TERMINAL;
      if (event.notification_type === 'idle_prompt') return atRest(session, 'idle');
      return event.notification_type === 'elicitation_dialog' ? QUESTION : {};
    case 'Stop':
    case 'Interrupt':
      return atRest(session, 'idle');
    case 'StopFailure':
      return { ...atRest(session, 'idle'), blocker: 'Its last turn ended in an error' };
    case 'SessionEnd':
      return {
        ...atRest(session, 'ended'),
        subagents: session.subagents.map((it) => ({ ...it, active: false, tool: null })),
      };
    default:
      return {};
  }
}

/** The events that `hooks ask` adds. A sub-agent's request holds up the session too. */
const PERMISSION_STEPS = new Map<string, Change>([
  ['PermissionAsked', waiting('Waits for permission')],
  ['PermissionAnswered', WORKING],
  ['PermissionLeftToTerminal', IN_TERMINAL],
]);

function subagentChange(session: SessionReport, event: Payload, id: string): Change {
  const { hook_event_name: kind } = event;
  const known = session.subagents.find((it) => it.id === id);
  const starts = ['SubagentStart', 'UserPromptSubmit', 'PreToolUse'].includes(kind);
  const stops = ['SubagentStop', 'Stop', 'Interrupt', 'SessionEnd'].includes(kind);
  if (!known && !starts) return {};
  const type = label(event.agent_type, 60);
  const subagent = {
    id,
    name: known?.name ?? (type && type !== 'default' ? type : 'sub-agent'),
    active: starts || (!stops && Boolean(known?.active)),
    tool: kind === 'PreToolUse' ? label(event.tool_name) : null,
  };
  if (known && !starts && !stops && !event.tool_name) return {};
  const all = known
    ? session.subagents.map((it) => (it === known ? subagent : it))
    : [...session.subagents, subagent];
  const dropped = all.length > SESSION_LIMITS.subagents && (all.find((it) => !it.active) ?? all[0]);
  return {
    ...(kind === 'PostToolUse' && session.state === 'waiting' && WORKING),
    subagents: all.filter((it) => it !== dropped),
  };
}

function tallies(session: SessionReport, event: Payload, place?: Place): Change {
  const name = label(event.tool_name);
  if (name && event.hook_event_name === 'PreToolUse') {
    const calls = (session.tools.find((it) => it.name === name)?.calls ?? 0) + 1;
    const others = session.tools.filter((it) => it.name !== name);
    return { tools: [...others, { name, calls }].slice(-SESSION_LIMITS.tools) };
  }
  if (event.hook_event_name === 'PostModelRequest') {
    return {
      input_tokens: session.input_tokens + amount(event.token_usage?.input_tokens),
      output_tokens: session.output_tokens + amount(event.token_usage?.output_tokens),
    };
  }
  if (event.hook_event_name !== 'PostToolUse') return {};
  if (name?.endsWith('__claim_task')) return { task: label(event.tool_input?.id, 40) };
  const written = writtenPaths(event).flatMap(
    (path) => (place && label(shortPath(path, event.cwd ?? '', place))) ?? [],
  );
  const artifacts = [...new Set([...session.artifacts, ...written])];
  return { artifacts: artifacts.slice(-SESSION_LIMITS.artifacts) };
}

/** The session after one more event. It takes names and counts from the event, and nothing else. */
export function advance(session: SessionReport, event: Payload, place?: Place): SessionReport {
  const subagent = label(event.agent_id);
  const where = place && {
    project: label(place.project),
    worktree: label(place.worktree),
    branch: label(place.branch),
  };
  return {
    ...session,
    ...(subagent
      ? subagentChange(session, event, subagent)
      : { ...where, model: label(event.model) ?? session.model, ...stateChange(session, event) }),
    ...PERMISSION_STEPS.get(event.hook_event_name),
    ...tallies(session, event, place),
  };
}
