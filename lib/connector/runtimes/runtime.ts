import type { InputOf } from '@/lib/api/routes';
import type { Installation } from '../installation';
import type { LocalAgent, Profile } from '../local-agent';

export type Usage = NonNullable<InputOf<'POST /api/runs/:id/complete'>['usage']>;

/** The model's final text, whatever it says: the server judges it. Or why there is none. */
export type TurnOutcome = ({ text: string } | { error: string }) & { usage?: Usage };

export interface Turn {
  runId: string;
  kind: string;
  title: string;
  prompt: string;
  /** Turns with one key share their history. */
  sessionKey: string;
  timeoutSeconds: number;
  /** When this fires, end the turn and return what it used. */
  stop: AbortSignal;
  /** For runtimes that stream usage: the total so far goes out with the next renewal. */
  onUsage: (usage: Usage) => void;
}

export interface Member {
  agent: LocalAgent;
  profile: Profile;
}

/** What does an agent's thinking on this machine. */
export interface Runtime {
  /** Throws, saying what to do, unless the runtime is usable. Runs before a link is spent. */
  checkReady(): Promise<void>;
  /** Its agents are set up even when it is not ready, so that a failed run can say what is missing. */
  joinsUnready?: true;
  /** Makes these the squad's only agents in the runtime. With none, it removes every trace. */
  install(
    installation: Installation,
    members: Member[],
    say: (line: string) => void,
  ): Promise<void>;
  /** What is wrong, a sentence each. */
  diagnose(installation: Installation, members: Member[]): Promise<string[]>;
  /** Why this process may not start turns, if it may not. */
  refusesTurns?(): string | undefined;
  runTurn(agent: LocalAgent, turn: Turn): Promise<TurnOutcome>;
  /** Ends a turn that another process may have started. Throws unless it is surely over. */
  abortTurn(agent: LocalAgent, sessionKey: string): Promise<void>;
}
