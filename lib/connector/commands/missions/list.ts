import { asAgent } from '../../server';
import { chosenAgent, type Command } from '../command';
import { missionLine } from './mission-line';

export const listMissions: Command = {
  usage: '',
  summary: "List the squad's missions, newest first.",
  flags: { cursor: 'string' },
  async run(invocation) {
    const { missions, total, next_cursor } = await asAgent(chosenAgent(invocation))(
      'GET /api/missions',
      { cursor: invocation.flag('cursor') },
    );
    console.log(missions.map(missionLine).join('\n') || 'There are no missions.');
    if (next_cursor) console.log(`${total} in all. For more, add --cursor ${next_cursor}`);
  },
};
