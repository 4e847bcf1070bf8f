import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle';
import { JsonFile, readText, writeText } from './files';
import type { LocalAgent } from './local-agent';
import { shellWord } from './shell-word';

export function skillFolder(agent: LocalAgent, skill: string): string {
  return join(agent.workspace, 'skills', skill);
}

function noteOf(agent: LocalAgent): JsonFile<object> {
  return new JsonFile(join(agent.workspace, 'mission-control.json'));
}

function versionOf(skillText: string | undefined): string | undefined {
  return skillText?.match(/^\s*version: ['"]?([\w.-]+)/m)?.[1];
}

/** Writes the skills into the agent's workspace, with the note that tells their scripts who it is. */
export function installSkills(agent: LocalAgent): void {
  for (const [skill, files] of Object.entries(bundle.skills)) {
    const folder = skillFolder(agent, skill);
    for (const [name, text] of Object.entries(files)) {
      // OpenClaw hands {baseDir} to the model unexpanded.
      writeText(
        join(folder, name),
        text.replaceAll('{baseDir}', () => shellWord(folder)),
      );
    }
  }
  const { program, key } = agent.installation;
  noteOf(agent).write({
    connector: pathToFileURL(program).href,
    squad: key,
    agent: agent.handle,
  });
}

export function removeSkills(agent: LocalAgent): void {
  for (const skill of Object.keys(bundle.skills)) {
    rmSync(skillFolder(agent, skill), { recursive: true, force: true });
  }
  noteOf(agent).remove();
}

export function skillProblems(agent: LocalAgent): string[] {
  return Object.entries(bundle.skills).flatMap(([skill, files]) => {
    const read = (name: string) => readText(join(skillFolder(agent, skill), name));
    const missing = Object.keys(files).filter((name) => read(name) === undefined);
    if (missing.length > 0) return `@${agent.handle}'s skill ${skill} lacks ${missing.join(', ')}.`;
    const [found, wanted] = [versionOf(read('SKILL.md')), versionOf(files['SKILL.md'])];
    if (found === wanted) return [];
    return `@${agent.handle}'s skill ${skill} is version ${found ?? 'unknown'}, not ${wanted}.`;
  });
}
