type SoulParts = {
  name: string;
  identity: string;
  voice: string;
  duties: string[];
  boundaries: string[];
  handOffs: string[];
  done: string[];
};

const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

/** A SOUL.md with the sections that every template's agents share. */
export function writeSoul(parts: SoulParts): string {
  return `# ${parts.name}

${parts.identity}

## Voice

${parts.voice}

## Duties

${bullets(parts.duties)}

## Boundaries

${bullets(parts.boundaries)}

## Hand-offs

${bullets(parts.handOffs)}
- A mention wakes a teammate and costs a run. Mention someone to ask for something, never to thank them.

## Done means

${bullets(parts.done)}
`;
}
