import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** People and agents who behave as the protocol asks, over connections that are cut at random. */
export function startTraffic(squad, instances, random) {
  const ended = new AbortController();
  const seen = {
    tasks: [],
    mentions: [],
    results: [],
    prompts: new Map<string, Set<string>>(),
    faults: [],
    outages: 0,
  };
  const pick = (list) => list[Math.floor(random() * list.length)];

  /** Repeats a call, under one Idempotency-Key, until some instance answers it. */
  async function insist(token, method, path, body = undefined) {
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': randomUUID() };
    for (; !ended.signal.aborted; await sleep(300)) {
      const signal = random() < 0.05 ? AbortSignal.timeout(Math.ceil(random() * 20)) : ended.signal;
      const request = { method, headers, signal, body: body && JSON.stringify(body) };
      const answer = await fetch(pick(instances).url + path, request)
        .then(async (response) => ({ response, text: await response.text() }))
        .catch(() => null);
      if (!answer) continue;
      const { status, headers: given } = answer.response;
      if (status === 503 && given.has('retry-after')) seen.outages++;
      else if (status >= 500) seen.faults.push(`${method} ${path}: ${status} ${answer.text}`);
      else if (status !== 429) return { status, body: JSON.parse(answer.text || 'null') };
    }
    return { status: 0, body: null };
  }

  async function work({ handle, token }) {
    while (!ended.signal.aborted) {
      const beat = await insist(token, 'POST', '/api/heartbeat', { wait: 10 });
      if (!beat.body?.has_work) continue;
      const claim = await insist(token, 'POST', '/api/runs/next', { lease_seconds: 5 });
      // One run in twenty is dropped without a word, as by a connector that was killed.
      if (claim.status !== 200 || random() < 0.05) continue;
      const { run_id, prompt } = claim.body;
      const path = `/api/runs/${run_id}/complete`;
      const { body } = await insist(token, 'POST', path, { result: `Result of ${run_id}` });
      if (body?.status !== 'completed') continue;
      seen.results.push(run_id);
      for (const [mark] of prompt.matchAll(/mention-\d+\b/g)) {
        seen.prompts.set(mark, (seen.prompts.get(mark) ?? new Set<string>()).add(handle));
      }
    }
  }

  const agents = Object.values<{ handle: string; token: string }>(squad.agents);
  const workers = agents.map(work);
  const asOwner = (method, path, body = undefined) => insist(squad.owner.token, method, path, body);

  return {
    seen,
    /** A task for one agent, then a mention of another in its thread. */
    async addWork(number) {
      const task = { title: `Task ${number}`, assignee: pick(agents).handle };
      const { id } = (await asOwner('POST', '/api/tasks', task)).body;
      seen.tasks.push(id);
      const [handle, mark] = [pick(agents).handle, `mention-${number}`];
      const body = `@${handle} ${mark}`;
      const comment = await asOwner('POST', `/api/tasks/${id}/comments`, { body });
      seen.mentions.push({ id: comment.body.id, handle, mark });
    },
    /** Work that was lost four times waits for a person. */
    async retryFailures() {
      for (const { id, kind } of (await asOwner('GET', '/api/decisions')).body.decisions) {
        if (kind === 'failure') await asOwner('POST', `/api/decisions/${id}`, { answer: 'retry' });
      }
    },
    async [Symbol.asyncDispose]() {
      ended.abort();
      await Promise.all(workers);
    },
  };
}
