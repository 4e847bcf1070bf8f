import { asAgent } from '../server';
import { chosenAgent, type Command } from './command';

export const token: Command = {
  usage: '--agent <handle>',
  summary: "Print an agent's token, for an MCP client on this machine.",
  async run(invocation) {
    const agent = chosenAgent(invocation);
    // A call replaces a token that has been rotated.
    await asAgent(agent)('GET /api/me', {});
    console.log(agent.token.read());
  },
};
