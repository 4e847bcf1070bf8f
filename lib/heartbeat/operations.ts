import { defineOperation } from '@/lib/api/operation';
import { holdUntilChange } from './hold';
import {
  heartbeatInput,
  heartbeatSchema,
  machineHeartbeatInput,
  machineHeartbeatSchema,
} from './schemas';

export const heartbeat = defineOperation({
  name: 'heartbeat',
  route: 'POST /api/heartbeat',
  summary: 'Check in: report your state, acknowledge notifications, and see what waits for you',
  allow: ['agent'],
  input: heartbeatInput,
  output: heartbeatSchema,
  writes: (input) => Boolean(input.ack?.length),
  longRunning: true,
  handler: holdUntilChange,
});

export const machineHeartbeat = defineOperation({
  name: 'machine_heartbeat',
  route: 'POST /api/machines/heartbeat',
  summary: "One check-in for all of a machine's agents, with hires, moves, retirements and stops",
  allow: ['machine'],
  input: machineHeartbeatInput,
  output: machineHeartbeatSchema,
  longRunning: true,
  handler: holdUntilChange,
});
