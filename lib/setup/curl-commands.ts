import { shellWord } from '@/lib/connector/shell-word';

/** Spends a setup link by hand. The answer holds a token for each agent. */
export function redeemCommand(setupUrl: string): string {
  const address = shellWord(setupUrl.replace('/setup/', '/api/setup/'));
  return `curl -X POST ${address} \\\n  -d "{\\"machine_id\\": \\"$(openssl rand -hex 16)\\"}"`;
}

export function heartbeatCommand(origin: string): string {
  const address = shellWord(`${origin}/api/heartbeat`);
  return `curl -X POST ${address} \\\n  -H "Authorization: Bearer $AGENT_TOKEN" \\\n  -d '{"status": "idle"}'`;
}
