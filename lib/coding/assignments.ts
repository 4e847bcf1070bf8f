import { z } from 'zod';
import { filledLine, filledText, text, title } from '@/lib/api/fields';
import { quote } from '@/lib/runs/quote';
import { MOST_WORKERS } from './phases';

/** `./src/`, `src/**` and `src` all name one folder. */
const ownedPath = filledLine(300)
  .overwrite((path) => path.replaceAll('\\', '/').replace(/^(\.\/)+|(\/\*{0,2})+$/g, ''))
  .refine(
    (path) =>
      !/[*?]/.test(path) && path.split('/').every((part) => !/^(\.{0,2}|\.git)$/i.test(part)),
    'must be a file or folder inside the repository, with no wildcards',
  );

const planSchema = z.object({
  assignments: z
    .array(
      z.object({
        title,
        instructions: filledText(8000),
        paths: z.array(ownedPath).min(1).max(30),
        criteria: z.array(filledLine(500)).min(1).max(12),
        notes: text(2000).default(''),
      }),
    )
    .min(1)
    .max(MOST_WORKERS),
});
type Assignment = z.output<typeof planSchema>['assignments'][number];

export function planningInstructions(brief: string, workers: number): string {
  return `You are the orchestrator. Plan this brief, and write no code yourself.

${quote(brief, 30_000, 'GET /api/missions')}

Split it into exactly ${workers} assignments. Each goes to one worker, who sees only its own copy of the repository and works at the same time as the others. So give each the files and folders that it owns, with no path in or under another's, and put any interface that they share in the notes of all who need it. You may read the repository first.

Your final message is one JSON object:
{"assignments": [{"title": "...", "instructions": "...", "paths": ["src/api", "README.md"], "criteria": ["something that can be checked"], "notes": "what to agree with the others"}]}

If you cannot plan without an answer from a person, start your final message with "BLOCKED:" and your question.`;
}

/** Letter case is ignored, as it is by the file systems of many laptops. */
function overlap(one: string, other: string): boolean {
  const [a, b] = [`${one.toLowerCase()}/`, `${other.toLowerCase()}/`];
  return a.startsWith(b) || b.startsWith(a);
}

function firstOverlap(assignments: Assignment[]): string | undefined {
  for (const [index, { paths }] of assignments.entries()) {
    for (const theirs of assignments.slice(index + 1).flatMap((later) => later.paths)) {
      const ours = paths.find((path) => overlap(path, theirs));
      if (ours) return `Two assignments overlap: one owns "${ours}" and another "${theirs}".`;
    }
  }
}

function describe(own: Assignment, all: Assignment[]): string {
  const bullets = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');
  const listed = ({ paths }: Assignment): string[] => paths.map((path) => `\`${path}\``);
  const others = all.filter((other) => other !== own);
  return [
    own.instructions,
    `### Your paths\nChange only these. Anything else is flagged in review.\n\n${bullets(listed(own))}`,
    `### Acceptance criteria\n${bullets(own.criteria)}`,
    own.notes && `### Coordination\n${own.notes}`,
    others.length > 0 &&
      `### Being done by others, out of your sight\n${bullets(others.map((other) => `${other.title}: ${listed(other).join(', ')}`))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Reads an orchestrator's answer into a mission's steps. Any other result gives null. */
export function readAssignments(
  result: string,
): { steps: object[] } | { objection: string } | null {
  const start = result.search(/\{\s*"assignments"/);
  if (start < 0) return null;
  let written: unknown;
  try {
    written = JSON.parse(result.slice(start, result.lastIndexOf('}') + 1), (_, value) =>
      typeof value === 'string' ? value.replaceAll('\0', '').toWellFormed() : value,
    );
  } catch {
    return { objection: 'The plan is not valid JSON. Send the object alone.' };
  }
  const { data, error } = planSchema.safeParse(written);
  if (!data)
    return { objection: `The plan is not usable.\n${z.prettifyError(error).slice(0, 1500)}` };
  const objection = firstOverlap(data.assignments);
  if (objection) return { objection };
  return {
    steps: data.assignments.map((assignment) => ({
      title: assignment.title,
      description: describe(assignment, data.assignments),
      after: [],
      review: false,
      details: { paths: assignment.paths, criteria: assignment.criteria },
    })),
  };
}
