import { stemOf } from '@/lib/agents/handles';
import { LIMITS } from '@/lib/api/limits';
import type { ParsedSquadSpec } from '@/lib/squads/schemas';
import { withoutLooseEnds } from './changes';
import { badField, checkNoCircle, resolver } from './references';
import type { AgentEdit, DraftAgent, DraftSpec, Edit } from './schemas';

export const BLANK: DraftSpec = {
  name: 'New squad',
  timezone: 'UTC',
  brief: '',
  protocols: [],
  first_tasks: [],
  settings: {},
  agents: [],
};

const NEWCOMER: Omit<DraftAgent, 'name' | 'handle'> = {
  type: 'specialist',
  role: '',
  department: '',
  emoji: '',
  appearance: {},
  capabilities: [],
  runtime: 'openclaw',
  model: null,
  voice: {},
  reports_to: null,
  hands_off_to: [],
  budget: {},
  reports_on_change: false,
  soul: null,
};

function freeHandle(name: string, taken: Set<unknown>): string {
  const stem = stemOf(name, 'agent');
  let handle = stem;
  for (let number = 2; taken.has(handle); number++) handle = `${stem}-${number}`;
  taken.add(handle);
  return handle;
}

function editedSoul(soul: string | null, edits: AgentEdit['soul_edits'], at: string) {
  for (const [index, { find, replace }] of (edits ?? []).entries()) {
    const parts = (soul ?? '').split(find);
    if (parts.length !== 2) {
      const problem = `occurs ${parts.length - 1} times in the SOUL.md, and must occur once`;
      throw badField(`${at}.soul_edits[${index}].find`, problem);
    }
    soul = parts.join(replace);
    if (soul.length > LIMITS.soul) {
      throw badField(`${at}.soul`, `would be over the limit of ${LIMITS.soul} characters`);
    }
  }
  return soul;
}

/** Those who reported to the leaver now report to the leaver's own boss. */
function withoutAgent(agents: DraftAgent[], leaver: string): DraftAgent[] {
  const reports_to = agents.find(({ handle }) => handle === leaver)?.reports_to ?? null;
  return agents
    .filter(({ handle }) => handle !== leaver)
    .map((agent) => (agent.reports_to === leaver ? { ...agent, reports_to } : agent));
}

function withNewHandle(spec: DraftSpec, from: string, to: string): DraftSpec {
  const swap = <Handle>(handle: Handle): Handle | string => (handle === from ? to : handle);
  const mention = new RegExp(`(?<!\\w)@${from}(?![\\w-])`, 'g');
  return {
    ...spec,
    protocols: spec.protocols.map((rule) => rule.replace(mention, `@${to}`)),
    first_tasks: spec.first_tasks.map((task) =>
      task.assignee === from ? { ...task, assignee: to } : task,
    ),
    agents: spec.agents.map((agent) => ({
      ...agent,
      handle: swap(agent.handle),
      reports_to: swap(agent.reports_to),
      hands_off_to: agent.hands_off_to.map(swap),
      soul: agent.soul && agent.soul.replace(mention, `@${to}`),
    })),
  };
}

/** The spec after an edit, or a 400 that names the field. `hired` handles can never change. */
export function applyEdit(spec: DraftSpec, edit: Edit, hired: string[] = []): DraftSpec {
  const { agents: edits = [], remove = [], ...squadFields } = edit;
  const findLeaver = resolver(spec.agents);
  const leavers = remove.map((reference, index) => findLeaver(reference, `remove[${index}]`));
  const remaining = leavers.reduce(withoutAgent, spec.agents);
  const agents = new Map(remaining.map((agent) => [agent.handle, agent]));
  const taken = new Set([...spec.agents, ...edits].map(({ handle }) => handle));

  const handles = edits.map((one, index) => {
    const { soul_edits, new_handle: _, reports_to: _boss, hands_off_to: _next, ...fields } = one;
    const was = agents.get(one.handle ?? '');
    const name = one.name ?? was?.name;
    if (!name) throw badField(`agents[${index}].name`, 'is required for a new agent');
    const handle = one.handle ?? freeHandle(name, taken);
    const agent = { ...NEWCOMER, ...was, ...fields, name, handle };
    agents.set(handle, {
      ...agent,
      model: agent.model || null,
      appearance: { ...was?.appearance, ...one.appearance },
      voice: { ...was?.voice, ...one.voice },
      soul: editedSoul(agent.soul, soul_edits, `agents[${index}]`),
    });
    return handle;
  });
  if (agents.size > LIMITS.agentsPerSquad) {
    throw badField('agents', `is over the limit of ${LIMITS.agentsPerSquad} agents a squad`);
  }

  // Only now is everyone there to be named.
  const find = resolver([...agents.values()]);
  for (const [index, { reports_to, hands_off_to }] of edits.entries()) {
    const agent = agents.get(handles[index]!)!;
    const at = `agents[${index}]`;
    if (reports_to !== undefined) {
      agent.reports_to = reports_to && find(reports_to, `${at}.reports_to`);
    }
    if (hands_off_to) {
      const next = hands_off_to.map((one, place) => find(one, `${at}.hands_off_to[${place}]`));
      agent.hands_off_to = [...new Set(next)].filter((handle) => handle !== agent.handle);
    }
  }
  handles.forEach((handle, index) => checkNoCircle(agents, handle, `agents[${index}].reports_to`));
  const tasks = edit.first_tasks?.map((task, index) =>
    task.assignee
      ? { ...task, assignee: find(task.assignee, `first_tasks[${index}].assignee`) }
      : task,
  );

  let result = withoutLooseEnds({
    ...spec,
    ...squadFields,
    first_tasks: tasks ?? spec.first_tasks,
    agents: [...agents.values()],
  });
  for (const [index, { new_handle }] of edits.entries()) {
    const handle = handles[index]!;
    const at = `agents[${index}].new_handle`;
    if (!new_handle || new_handle === handle) continue;
    if (hired.includes(handle)) throw badField(at, "a hired agent's handle never changes");
    if (result.agents.some((agent) => agent.handle === new_handle)) {
      throw badField(at, `"${new_handle}" is already used`);
    }
    result = withNewHandle(result, handle, new_handle);
  }
  return result;
}

/** A whole spec, with its gaps filled and its references checked. */
export function toDraftSpec(spec: ParsedSquadSpec, timezone = BLANK.timezone): DraftSpec {
  const handles = spec.agents.map(({ handle }) => handle);
  const repeat = handles.findIndex((handle, index) => handle && handles.indexOf(handle) < index);
  if (repeat >= 0) throw badField(`agents[${repeat}].handle`, `"${handles[repeat]}" is used twice`);
  return applyEdit({ ...BLANK, timezone }, spec);
}

/** The body for `POST /api/squads`. */
export function toSquadSpec(spec: DraftSpec): ParsedSquadSpec {
  return { ...spec, agents: spec.agents.map(toAgentSpec) };
}

export function toAgentSpec(agent: DraftAgent): ParsedSquadSpec['agents'][number] {
  return { ...agent, soul: agent.soul ?? undefined };
}
