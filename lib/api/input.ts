import { z } from 'zod';
import { ApiError } from './error';

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is required';
  if (issue.code !== 'unrecognized_keys') return undefined;
  const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
  const unknown = issue.keys.slice(0, 5).map((key) => `"${key.slice(0, 50)}"`);
  return `unknown field ${unknown.join(', ')} (the fields are: ${known.join(', ') || 'none'})`;
}

/** Parses input, or throws a 400 that names each field at fault. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: plainWords });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 10)
    .map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message));
  throw new ApiError(400, 'invalid_input', problems.join('; '));
}
