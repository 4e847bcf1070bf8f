import type { Step } from '@/lib/missions/schemas';
import { asAgent } from '../../server';
import { chosenAgent, wordAt, type Command } from '../command';
import { section } from '../section';
import { missionLine } from './mission-line';

function stepLine({ index, title, status, assignee, after, task_number }: Step): string {
  const facts = [
    status ?? 'planned',
    assignee && `@${assignee}`,
    task_number && `task ${task_number}`,
    after.length > 0 && `after ${after.join(' and ')}`,
  ];
  return `${index}. [${facts.filter(Boolean).join(', ')}] ${title}`;
}

export const readMission: Command = {
  usage: '<mission>',
  summary: 'Show a mission with its steps and result.',
  async run(invocation) {
    const id = wordAt(invocation, 0, "the mission's number");
    const mission = await asAgent(chosenAgent(invocation))('GET /api/missions/:id', { id });
    console.log([missionLine(mission), ...mission.steps.map(stepLine)].join('\n'));
    if (mission.goal) console.log(section('Goal', mission.goal));
    if (mission.reason) console.log(section('Why it ended', mission.reason));
    if (mission.result) console.log(section('Result', mission.result));
  },
};
