import { LLMock, type ChatCompletionRequest, type FixtureResponse } from '@copilotkit/aimock';

/** One request to the model, as a script wants to read it. */
export interface ModelCall {
  system: string;
  /** What the user said since the model's last answer. */
  prompt: string;
  /** The output of the tools that the model has called for this prompt. */
  toolResults: string[];
  request: ChatCompletionRequest;
}

type Answer = string | FixtureResponse;
type Script = (call: ModelCall) => Answer | Promise<Answer>;

export const USAGE = { prompt_tokens: 1200, completion_tokens: 34, total_tokens: 1234 };

/** An answer that calls a tool, such as OpenClaw's `exec`. */
export function callTool(name: string, input: object): FixtureResponse {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }], usage: USAGE };
}

/** An HTTP error in the provider's own format. */
export function refusal(status: number, message: string, retryAfter?: number): FixtureResponse {
  return { status, error: { message }, retryAfter };
}

function read(request: ChatCompletionRequest): ModelCall {
  const texts = (messages: typeof request.messages, role: string) =>
    messages
      .filter((message) => message.role === role)
      .map(({ content }) =>
        Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? ''),
      );
  const lastAnswer = request.messages.findLastIndex(
    (message) => message.role === 'assistant' && !message.tool_calls?.length,
  );
  const turn = request.messages.slice(lastAnswer + 1);
  return {
    system: texts(request.messages, 'system').join('\n'),
    prompt: texts(turn, 'user').join('\n'),
    toolResults: texts(turn, 'tool'),
    request,
  };
}

/** A model server on loopback that speaks the OpenAI and Anthropic protocols. */
export async function startScriptedModel({ chunkSize = 20_000 } = {}) {
  const calls: ModelCall[] = [];
  const scripts: { phrase: string; script: Script }[] = [];
  const mock = new LLMock({ host: '127.0.0.1', port: 0, chunkSize });
  mock.on({ predicate: () => true }, async (request) => {
    const call = read(request);
    calls.push(call);
    const match = scripts.findLast(({ phrase }) => call.prompt.includes(phrase));
    const answer = match ? await match.script(call) : 'No script matches this prompt.';
    return typeof answer === 'string' ? { content: answer, usage: USAGE } : answer;
  });
  const url = await mock.start();

  return {
    url,
    /** Every call so far, recorded as it arrives. */
    calls,
    /** The path of each call, which tells the protocols apart. */
    paths: () => mock.getRequests().map(({ path }) => path),
    callsAbout: (phrase: string) => calls.filter((call) => call.prompt.includes(phrase)),
    /** Answers prompts that contain the phrase. The newest script wins, and may wait. */
    when(phrase: string, answer: Answer | Script) {
      scripts.push({ phrase, script: typeof answer === 'function' ? answer : () => answer });
    },
    stop: () => mock.stop(),
  };
}

export type ScriptedModel = Awaited<ReturnType<typeof startScriptedModel>>;
