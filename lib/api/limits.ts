export const LIMITS = {
  requestBytes: 1024 * 1024,
  largeRequestBytes: 100 * 1024 * 1024,
  name: 100,
  title: 500,
  text: 200_000,
  soul: 20_000,
  brief: 10_000,
  caption: 200,
  agentsPerSquad: 500,
  pageSize: 200,
  holdSeconds: 50,
  requestsPerMinute: 600,
} as const;
