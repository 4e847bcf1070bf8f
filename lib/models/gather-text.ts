import type { LanguageModelMiddleware } from 'ai';

type StreamResult = Awaited<ReturnType<NonNullable<LanguageModelMiddleware['wrapStream']>>>;
type Part = StreamResult['stream'] extends ReadableStream<infer Item> ? Item : never;
type Delta = Extract<Part, { type: 'text-delta' | 'reasoning-delta' | 'tool-input-delta' }>;

function isPlainDelta(part: Part): part is Delta {
  return part.type.endsWith('-delta') && !('providerMetadata' in part && part.providerMetadata);
}

export function gatherDeltas(source: ReadableStream<Part>, ms: () => number): ReadableStream<Part> {
  const reader = source.getReader();
  let held: Delta | undefined;
  let timer: NodeJS.Timeout | undefined;
  return new ReadableStream({
    start(controller) {
      const release = (): void => {
        clearTimeout(timer);
        if (held) controller.enqueue(held);
        held = undefined;
      };
      const pump = async (): Promise<void> => {
        for (let next = await reader.read(); !next.done; next = await reader.read()) {
          const part = next.value;
          if (isPlainDelta(part) && held?.type === part.type && held.id === part.id) {
            held.delta += part.delta;
            continue;
          }
          release();
          if (isPlainDelta(part)) [held, timer] = [{ ...part }, setTimeout(release, ms())];
          else controller.enqueue(part);
        }
        release();
        controller.close();
      };
      pump().catch((error: unknown) => {
        clearTimeout(timer);
        controller.error(error);
      });
    },
    cancel(reason) {
      clearTimeout(timer);
      return reader.cancel(reason);
    },
  });
}

/**
 * Joins the pieces of text that arrive within `ms`. The SDK passes each part through a long chain
 * of streams, which is most of what a streaming run costs the server.
 */
export function gatherText(ms: () => number): LanguageModelMiddleware {
  return {
    async wrapStream({ doStream }) {
      const result = await doStream();
      return { ...result, stream: gatherDeltas(result.stream, ms) };
    },
  };
}
