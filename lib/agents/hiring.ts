import { stemOf } from './handles';
import type { AgentSpec } from './schemas';

function plainSoul({ name, role }: AgentSpec): string {
  return [
    `# ${name}`,
    `You are ${name}, one of a squad of agents.${role ? ` Your role: ${role}` : ''}`,
    'Do the work in front of you well, say plainly what you could not do, and ask when you are stuck.\n',
  ].join('\n\n');
}

/** Fills in what `app.hire_agent` needs and a spec may leave out. */
export function readyToHire(spec: AgentSpec): AgentSpec & { handle_stem: string } {
  return { ...spec, soul: spec.soul ?? plainSoul(spec), handle_stem: stemOf(spec.name, 'agent') };
}
