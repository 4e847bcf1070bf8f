import { createSquad } from '../support/api.ts';
import { hookedMachine } from '../support/hooked-machine.ts';
import { url } from '../support/product.ts';
import { percentile, report, timings } from './figures.ts';

const median = (values) => percentile(values, 0.5);

async function hooks() {
  await using machine = await hookedMachine();
  await machine.connector('hooks', 'install', 'claude-code');
  const call = { tool_name: 'Bash', tool_input: { command: 'ls' } };
  const output = { ...call, tool_response: 'x'.repeat(20_000) };
  const [first] = await timings(1, () => machine.fireClaudeHook('SessionStart'));
  report('The first hook, which starts the reporter', first, 'ms');
  while ((await machine.squad.owner.get('/api/sessions')).total === 0) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  for (const [away, when] of [
    [false, ''],
    [true, ', server away'],
  ]) {
    machine.wire.away = away;
    const taken = await timings(60, async () => {
      await machine.fireClaudeHook('PreToolUse', call);
      await machine.fireClaudeHook('PostToolUse', output);
    });
    report(`Both hooks of a tool call${when}, p95`, percentile(taken, 0.95), 'ms', { atMost: 100 });
  }
}

/** A tool call as the 2025 protocol sends it, and as the 2026 one does. */
function mcpRequest(name, input, version) {
  const _meta = version.startsWith('2026')
    ? {
        'io.modelcontextprotocol/protocolVersion': version,
        'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1' },
        'io.modelcontextprotocol/clientCapabilities': {},
      }
    : undefined;
  return {
    path: '/api/mcp',
    body: {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name, arguments: input, _meta },
    },
    headers: { 'mcp-protocol-version': version, 'mcp-method': 'tools/call', 'mcp-name': name },
  };
}

async function send(token, { path, body = undefined, headers = {} }) {
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...headers,
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok || /"isError":true|"error":\{/.test(text)) throw new Error(text);
}

async function mcp() {
  // Several agents, so that none reaches its token's rate limit.
  const squad = await createSquad(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']);
  const tokens = Object.values(squad.agents).map(({ token }) => token);
  await squad.owner.post('/api/tasks', { title: 'Read me' });
  const title = { title: 'A task' };
  for (const [name, input, twin] of [
    ['get_task', { id: 1 }, { path: '/api/tasks/1' }],
    ['create_task', title, { path: '/api/tasks', body: title }],
  ]) {
    const versions = ['2025-11-25', '2026-07-28'];
    const requests = [twin, ...versions.map((version) => mcpRequest(name, input, version))];
    // In turns of 25, so that each bears its own clean-up. The first third warms up.
    const turn = (n) => Math.floor(n / 25) % 3;
    const taken = await timings(1350, (n) => send(tokens[n % tokens.length], requests[turn(n)]));
    const [rest, ...calls] = requests.map((_, index) =>
      median(taken.slice(450).filter((_, n) => turn(n) === index)),
    );
    report(`${name} by REST, median`, rest, 'ms');
    for (const [index, version] of versions.entries()) {
      report(`${name} by MCP ${version}`, calls[index] / rest, 'x REST', { atMost: 2 });
    }
  }
}

export default async function sessions() {
  await hooks();
  await mcp();
}
