export const ACTIVE_STATUSES = ['planning', 'proposed', 'running', 'paused'] as const;
export const ENDED_STATUSES = ['done', 'failed', 'cancelled', 'rejected'] as const;
export const MISSION_STATUSES = [...ACTIVE_STATUSES, ...ENDED_STATUSES] as const;
export type MissionStatus = (typeof MISSION_STATUSES)[number];

export const MOST_STEPS = 30;
