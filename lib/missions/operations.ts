import { z } from 'zod';
import {
  choice,
  pageOf,
  paging,
  several,
  taskReference,
  text,
  time,
  title,
} from '@/lib/api/fields';
import { defineOperation } from '@/lib/api/operation';
import {
  duplicateOf,
  missionCardSchema,
  missionReference,
  missionSchema,
  missionSpec,
  stepIndex,
  stepInput,
  stepList,
} from './schemas';
import { MISSION_STATUSES } from './statuses';

const oneMission = z.strictObject({ id: missionReference });
const control = { allow: ['member'], input: oneMission, output: missionSchema } as const;

export const createMission = defineOperation({
  name: 'create_mission',
  route: 'POST /api/missions',
  summary:
    "Create a mission of several steps. A person's starts at once; an agent's is a proposal.",
  allow: ['member', 'agent'],
  input: missionSpec.extend({
    hold: z.boolean().default(false).describe('Keep it as a proposal until a person starts it'),
  }),
  output: missionSchema.extend(duplicateOf),
  status: 201,
});

export const listMissions = defineOperation({
  name: 'list_missions',
  route: 'GET /api/missions',
  summary: 'List missions, newest first',
  allow: ['viewer', 'agent'],
  input: z.strictObject({ ...paging, status: several(choice(MISSION_STATUSES)).optional() }),
  output: pageOf('missions', missionCardSchema),
});

export const getMission = defineOperation({
  name: 'get_mission',
  route: 'GET /api/missions/:id',
  summary: 'Read a mission, with its steps and its result',
  allow: ['viewer', 'agent'],
  input: oneMission,
  output: missionSchema,
});

export const findDuplicateMission = defineOperation({
  name: 'find_duplicate_mission',
  route: 'GET /api/mission-duplicate',
  summary: 'Find the active or recent mission that a title would repeat',
  allow: ['viewer', 'agent'],
  input: z.strictObject({ title }),
  output: z.object(duplicateOf),
});

export const replanMission = defineOperation({
  ...control,
  name: 'replan_mission',
  route: 'PATCH /api/missions/:id',
  summary: 'Change the plan of a mission that is still proposed',
  input: oneMission.extend({
    title: title.optional(),
    goal: text().optional(),
    steps: stepList(stepInput.extend({ was: stepIndex.optional().describe('Its index before') })),
  }),
});

export const answerProposal = defineOperation({
  ...control,
  name: 'answer_proposal',
  route: 'POST /api/missions/:id/answer',
  summary: 'Approve and start a proposed mission, or reject it',
  input: oneMission.extend({ answer: choice(['approve', 'reject']), note: text(20_000).nullish() }),
});

export const pauseMission = defineOperation({
  ...control,
  name: 'pause_mission',
  route: 'POST /api/missions/:id/pause',
  summary: 'Start no more steps or reviews. Runs under way finish.',
});

export const resumeMission = defineOperation({
  ...control,
  name: 'resume_mission',
  route: 'POST /api/missions/:id/resume',
  summary: 'Let a paused mission go on',
});

export const cancelMission = defineOperation({
  ...control,
  name: 'cancel_mission',
  route: 'POST /api/missions/:id/cancel',
  summary: 'Cancel a mission and its unfinished steps, and stop their runs',
});

export const retryMission = defineOperation({
  ...control,
  name: 'retry_mission',
  route: 'POST /api/missions/:id/retry',
  summary: 'Do one step again, and every step that follows from it',
  input: oneMission.extend({ step: stepIndex }),
});

export const reviveMission = defineOperation({
  ...control,
  name: 'revive_mission',
  route: 'POST /api/missions/:id/revive',
  summary: 'Start the unfinished steps of a failed, cancelled or rejected mission',
});

export const listHandovers = defineOperation({
  name: 'list_handovers',
  route: 'GET /api/tasks/:id/handovers',
  summary: "List what a mission's step was handed by earlier steps, newest first",
  allow: ['viewer', 'agent'],
  input: z.strictObject({ id: taskReference, ...paging }),
  output: pageOf('handovers', z.object({ seq: z.int(), body: z.string(), created_at: time })),
});
