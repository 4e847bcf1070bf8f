import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dispatch } from '@/lib/dispatch/schemas';
import { asMachine, type Call, connect, isPermanent } from '../server';
import { chosenSquad, type Command, givenText, type Invocation } from './command';

/** An agent's words must not be able to drive the terminal. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '');

/** A squad with no machine is reached with a person's API token. */
function serverFor(invocation: Invocation): Call {
  const url = invocation.flag('url');
  if (!url) return asMachine(chosenSquad(invocation));
  const token = process.env.MC_TOKEN?.trim();
  if (!token) throw new Error('With --url, put one of your API tokens in MC_TOKEN.');
  if (!URL.canParse(url)) throw new Error('--url needs a whole address, with https://.');
  return connect(new URL(url).origin, token, invocation.flag('squad'));
}

/** The state of things, as lines that are each printed when they change. */
function progressLines({ number, status, planner, steps }: Dispatch): Map<string, string> {
  const lines = new Map<string, string>();
  if (planner) {
    lines.set(
      'planner',
      `Mission ${number}: @${planner.agent} is planning. ${planner.waiting ?? ''}`,
    );
  }
  for (const { index, title, assignee, note } of steps) {
    lines.set(`plan ${index}`, `${index + 1}. ${title} → @${assignee}. ${note ?? ''}`);
  }
  if (status === 'proposed' || status === 'paused') {
    lines.set('mission', `Mission ${number} is ${status}. It waits for you in Mission Control.`);
  }
  for (const step of steps) {
    if (!step.status || (step.status === 'assigned' && !step.needs_person)) continue;
    const failed = step.status === 'failed';
    const aside = failed
      ? step.last_error
      : step.needs_person
        ? 'It waits for you in the inbox.'
        : '';
    const state = step.status.replace('_', ' ');
    lines.set(`step ${step.index}`, `   #${step.task_number} ${step.title}: ${state}. ${aside}`);
  }
  return lines;
}

export const dispatch: Command = {
  usage: '"<brief>" [--review] [--hold] [--url <server>]',
  summary: 'Have the squad split a brief and do it. Progress goes to stderr, the answer to stdout.',
  flags: { review: 'boolean', hold: 'boolean', url: 'string', file: 'string' },
  async run(invocation) {
    const call = serverFor(invocation);
    const brief = invocation.words.join(' ').trim() || (await givenText(invocation, 'a brief'));
    const request = {
      brief,
      review: invocation.has('review'),
      hold: invocation.has('hold'),
      wait: 0,
    };
    let mission = await call('POST /api/dispatch', request, { idempotencyKey: randomUUID() });

    for (let shown = new Map<string, string>(); ; await sleep(500)) {
      // The mission goes on through a restart of the server, and so does this.
      mission = await call('GET /api/dispatch/:id', { id: mission.id }).catch((error) =>
        isPermanent(error) ? Promise.reject(error) : mission,
      );
      const lines = progressLines(mission);
      for (const [key, line] of lines) {
        if (shown.get(key) !== line) console.error(printable(line.trimEnd()));
      }
      shown = lines;
      if (mission.ended_at) break;
    }

    if (mission.status !== 'done') {
      throw new Error(
        printable(`Mission ${mission.number}: ${mission.status}. ${mission.reason ?? ''}`),
      );
    }
    console.log(printable(mission.result ?? ''));
    if (mission.steps.some(({ status }) => status !== 'done')) process.exitCode = 2;
  },
};
