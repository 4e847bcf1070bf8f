import pino from 'pino';

export const log = pino({
  base: null,
  timestamp: pino.stdTimeFunctions.isoTime,
  // Not from `environment()`: a build loads this file with no settings. The start has checked it.
  level: process.env.MC_LOG_LEVEL?.trim().toLowerCase() || 'info',
});
