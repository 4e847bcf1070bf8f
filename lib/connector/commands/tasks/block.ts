import type { Permission } from '@/lib/decisions/schemas';
import { asAgent } from '../../server';
import { chosenAgent, givenText, type Command } from '../command';
import { endOwnRun } from './end-run';

export const block: Command = {
  usage: '[--scope <what it touches> --risk <level>] [--file <path>]',
  summary: 'Ask a person for help, or with --scope for permission. The task waits for the answer.',
  flags: { file: 'string', scope: 'string', risk: 'string' },
  async run(invocation) {
    const agent = chosenAgent(invocation);
    const question = await givenText(invocation, 'the question');
    const scope = invocation.flag('scope');
    const risk = invocation.flag('risk') as Permission['risk'] | undefined;
    const permission = scope || risk ? { scope: scope ?? '', risk: risk ?? 'high' } : undefined;
    await endOwnRun(agent, ({ run_id: id }) =>
      asAgent(agent)('POST /api/runs/:id/block', { id, question, permission }),
    );
    console.log('A person has been asked. End your turn now: you will be woken with the answer.');
  },
};
