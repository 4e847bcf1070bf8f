import { shellWord } from '@/lib/connector/shell-word';

/** A command of the connector that a squad's setup left on the machine. */
export function connectorLine(squad: { id: string; slug: string }, command: string): string {
  return `node ~/.mission-control/*-${squad.id.slice(0, 4)}/connector.mjs ${command} --squad ${squad.slug}`;
}

/** How each client connects. The token stays in MC_TOKEN, out of arguments and settings files. */
export function mcpLines(origin: string): Record<'codex' | 'claude-code' | 'other', string> {
  const url = `${origin}/api/mcp`;
  const server = { type: 'http', url, headers: { Authorization: 'Bearer ${MC_TOKEN}' } };
  return {
    codex: `codex mcp add mission-control --url ${shellWord(url)} --bearer-token-env-var MC_TOKEN`,
    'claude-code': `claude mcp add --transport http mission-control ${shellWord(url)} --header 'Authorization: Bearer \${MC_TOKEN}'`,
    other: JSON.stringify({ mcpServers: { 'mission-control': server } }, null, 2),
  };
}
