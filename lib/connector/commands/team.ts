import { asAgent } from '../server';
import { chosenAgent, type Command } from './command';

export const team: Command = {
  usage: '',
  summary: "List the squad's agents, with their handles and roles.",
  async run(invocation) {
    const call = asAgent(chosenAgent(invocation));
    let cursor: string | undefined;
    do {
      const page = await call('GET /api/agents', { cursor });
      for (const { handle, name, role, presence } of page.agents) {
        console.log(`@${handle} (${name}, ${presence.state}): ${role}`);
      }
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
  },
};
