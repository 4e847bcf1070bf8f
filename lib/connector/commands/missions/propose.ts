import type { MissionSpec } from '@/lib/missions/schemas';
import { describeError } from '../../describe-error';
import { asAgent } from '../../server';
import { chosenAgent, givenText, type Command } from '../command';
import { missionLine } from './mission-line';

function parsePlan(text: string): MissionSpec {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`The plan is not valid JSON. ${describeError(error)}`, { cause: error });
  }
}

export const proposeMission: Command = {
  usage: '[--file <path>]',
  summary: 'Propose a mission, as JSON: {title, goal, steps: [{title, assignee, after}]}.',
  flags: { file: 'string' },
  async run(invocation) {
    const agent = chosenAgent(invocation);
    const plan = parsePlan(await givenText(invocation, 'the plan'));
    const mission = await asAgent(agent)('POST /api/missions', plan);
    console.log(missionLine(mission));
    console.log(
      mission.status === 'proposed'
        ? 'A person has been asked. Do not start its steps yourself.'
        : "The squad's policy approved it, and it has started.",
    );
  },
};
