// Every export here is an operation. REST, OpenAPI and the pages' types derive from this list.
export * from '@/lib/activity/operations';
export * from '@/lib/agents/operations';
export * from '@/lib/decisions/operations';
export * from '@/lib/documents/operations';
export * from '@/lib/heartbeat/operations';
export * from '@/lib/machines/operations';
export * from '@/lib/providers/operations';
export * from '@/lib/people/operations';
export * from '@/lib/profiles/operations';
export * from '@/lib/missions/operations';
export * from '@/lib/policy/operations';
export * from '@/lib/runs/operations';
export * from '@/lib/service/operations';
export * from '@/lib/setup/operations';
export * from '@/lib/squads/operations';
export * from '@/lib/tasks/operations';
export * from '@/lib/threads/operations';
