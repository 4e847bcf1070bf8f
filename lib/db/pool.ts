import postgres from 'postgres';
import { perProcess } from '@/lib/service/per-process';
import { environment } from '@/lib/settings/environment';

export type Connection = Pick<postgres.Sql, 'unsafe'>;

export const pool = perProcess('pool', () =>
  postgres(environment().DATABASE_URL, {
    max: environment().MC_DATABASE_CONNECTIONS,
    connect_timeout: 5,
    // The driver's default back-off grows to 20 s, and requests would wait behind it.
    backoff: () => 0.1,
    onnotice: () => {},
  }),
);
