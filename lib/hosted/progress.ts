import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '@/lib/api/error';
import { nextWakeup, wakeupClock } from '@/lib/db/wakeups';
import { renewRun } from '@/lib/runs/operations';
import type { Usage } from '@/lib/runs/schemas';
import { asAgent } from './as-agent';
import type { HostedAgent } from './fair-share';
import { saveDraft } from './operations';

export const LEASE_SECONDS = 30;
const RENEW_MS = 8000;
/** A draft is saved four times a second, and less often as more runs stream: 20 a second in all. */
const draftPause = (liveRuns: number): number => Math.max(250, liveRuns * 50);

/** Keeps a live run's lease, and reports its usage and its text so far. */
export class Progress {
  usage: Usage | undefined;
  private readonly ending = new AbortController();
  /** Fires when the run must stop, or has ended. */
  readonly signal = this.ending.signal;
  private readonly lapse = setTimeout(() => this.end(), LEASE_SECONDS * 1000 - 2000);
  private unsaved: string | undefined;
  private saving = false;

  constructor(
    private readonly agent: HostedAgent,
    private readonly runId: string,
    private readonly liveRuns: () => number,
  ) {
    void this.holdLease();
  }

  spend(call: Required<Usage>): void {
    const sum = (key: 'input_tokens' | 'output_tokens' | 'cost_usd'): number =>
      (this.usage?.[key] ?? 0) + (call[key] ?? 0);
    this.usage = {
      input_tokens: sum('input_tokens'),
      output_tokens: sum('output_tokens'),
      cost_usd: sum('cost_usd'),
      model: call.model,
    };
  }

  /** Text that would only wait to be saved may as well wait to be read. */
  readonly gatherMs = (): number => Math.min(draftPause(this.liveRuns()) / 4, 3000);

  show(text: string): void {
    this.unsaved = text;
    if (!this.saving) void this.saveDrafts();
  }

  async renew(): Promise<void> {
    try {
      const { stop } = await asAgent(this.agent, renewRun, { id: this.runId, usage: this.usage });
      if (stop) this.end();
      else if (!this.signal.aborted) this.lapse.refresh();
    } catch (error) {
      // Through an outage the model goes on, until the lease may have passed to someone else.
      if (error instanceof ApiError && error.status < 500) this.end();
    }
  }

  end(): void {
    clearTimeout(this.lapse);
    this.ending.abort();
  }

  private pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.signal }).catch(() => false);
  }

  /** A stop wakes the agent, so it is heard without waiting for the next renewal. */
  private async holdLease(): Promise<void> {
    const key = `${this.agent.squad_id}:${this.agent.agent}`;
    let since = wakeupClock();
    while (await this.pause(Math.min(RENEW_MS / 2, 1000 + this.liveRuns() * 15))) {
      const due = new AbortController();
      const timer = setTimeout(() => due.abort(), RENEW_MS);
      await nextWakeup([key], since, AbortSignal.any([this.signal, due.signal]));
      clearTimeout(timer);
      since = wakeupClock();
      if (!this.signal.aborted) await this.renew();
    }
  }

  private async saveDrafts(): Promise<void> {
    this.saving = true;
    while (this.unsaved !== undefined && (await this.pause(draftPause(this.liveRuns())))) {
      const text = this.unsaved.slice(-20_000);
      this.unsaved = undefined;
      // A draft that is lost is replaced by the next one, or by the result.
      await asAgent(this.agent, saveDraft, { id: this.runId, text }).catch(() => undefined);
    }
    this.saving = false;
  }
}
