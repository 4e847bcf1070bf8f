/** How much of each list one session keeps. The connector drops the oldest. */
export const SESSION_LIMITS = { name: 200, tools: 30, artifacts: 50, subagents: 20 };

/** A session that works or waits, and says nothing for this long, is no longer believed. */
export const SESSION_STALE_MINUTES = 15;
