import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Product } from '../product.ts';

/** What can go wrong, to processes that the scenario itself has started. */
export function mishaps(host: Product, instances: Product[]) {
  const health = () => fetch(`${host.url}/api/health`).then(({ status }) => status);
  return [
    async function killPostgres() {
      const pid = parseInt(readFileSync(`${host.dataDir}/postgres/data/postmaster.pid`, 'utf8'));
      process.kill(pid, 'SIGKILL');
      await expect.poll(health, { interval: 10 }).toBe(503);
      await expect.poll(health, { timeout: 60_000 }).toBe(200);
    },
    ...instances.map((instance) => async () => {
      await instance.kill();
      await instance.restart();
    }),
    async function cutConnections() {
      await host.sql`
        select pg_terminate_backend(pid) from pg_stat_activity
        where usename = current_user and pid <> pg_backend_pid()`;
    },
  ];
}

export function megabytesOf({ pid }: Product): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { env: {} })) / 1024;
}
