import { appearanceOf } from '@/lib/sprites/appearance';
import type { TemplateAgent } from './template';

type Profile = Omit<TemplateAgent, 'soul' | 'hands_off_to' | 'type' | 'department' | 'reports_to'>;

/** What a template says of one agent. Its SOUL.md and its hand-offs are written from this. */
export type Character = Profile &
  Partial<Pick<TemplateAgent, 'type' | 'department' | 'reports_to'>> & {
    identity: string;
    duties: string[];
    boundaries: string[];
    handOffs: string[];
    done: string[];
  };

const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');

function writeSoul({ name, voice, ...parts }: Character): string {
  return `# ${name}

${parts.identity}

## Voice

${voice.tone} ${voice.quirk} ${voice.directive}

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

/** A group whose first character heads it. With nobody above, that head is the squad's lead. */
export function team(department: string, characters: Character[], above?: string): TemplateAgent[] {
  return characters.map((character, place) => {
    const { identity, duties, boundaries, handOffs, done, ...profile } = character;
    return {
      type: place === 0 && !above ? 'lead' : 'specialist',
      department,
      appearance: appearanceOf(character.name),
      reports_to: place === 0 ? (above ?? null) : characters[0]!.handle,
      hands_off_to: [...new Set(handOffs.join(' ').match(/(?<=@)[a-z0-9-]+/g))],
      ...profile,
      soul: writeSoul(character),
    };
  });
}
