import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { SessionReport } from '@/lib/sessions/schemas';

type Usage = Record<string, number | undefined>;
const INPUTS = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];

/** Claude Code has no usage event, so its counts are read from the transcript, and only they. */
export async function tokensInTranscript(path: string): Promise<Partial<SessionReport>> {
  if (!existsSync(path)) return {};
  // A message of several blocks is written on several lines, each with its usage.
  const messages = new Map<string, Usage>();
  for await (const line of createInterface(createReadStream(path))) {
    if (!line.includes('"usage"')) continue;
    try {
      const { message } = JSON.parse(line) as { message: { id: string; usage?: Usage } };
      if (message.usage) messages.set(message.id, message.usage);
    } catch {
      // The last line may be half written.
    }
  }
  const total = (fields: string[]): number =>
    [...messages.values()]
      .flatMap((usage) => fields.map((field) => usage[field] ?? 0))
      .filter(Number.isSafeInteger)
      .reduce((sum, tokens) => sum + tokens, 0);
  return { input_tokens: total(INPUTS), output_tokens: total(['output_tokens']) };
}
