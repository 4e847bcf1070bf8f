// Runs a connector command as the agent whose workspace holds this skill.
import { existsSync, readFileSync } from 'node:fs';

const note = new URL('../../mission-control.json', import.meta.url);
if (!existsSync(note)) {
  console.error('This agent is in no Mission Control squad. Ask your owner for a setup link.');
  process.exit(1);
}
const { connector, squad, agent } = JSON.parse(readFileSync(note, 'utf8'));
process.argv.push('--squad', squad, '--agent', agent);
await import(connector);
