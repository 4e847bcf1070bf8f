import { useState, type ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { CodeBlock } from '@/components/ui/code-block';
import { Section } from '@/components/ui/section';
import { Segmented } from '@/components/ui/segmented';
import type { AgentDetail } from '@/lib/agents/schemas';
import { connectorLine, mcpLines } from '@/lib/setup/connection-lines';

const CLIENTS = [
  { value: 'codex', label: 'Codex' },
  { value: 'claude-code', label: 'Claude Code' },
  { value: 'other', label: 'Other' },
] as const;

export default function McpConnection({ agent }: { agent: AgentDetail }): ReactNode {
  const { squad } = useSquad();
  const [client, setClient] = useState<(typeof CLIENTS)[number]['value']>(
    agent.runtime === 'claude-code' ? 'claude-code' : 'codex',
  );
  const hasConnector = agent.machine_id && agent.runtime !== 'external';
  return (
    <Section
      title="MCP"
      description={`Lets any MCP client read the board, take tasks and finish them as ${agent.name}.`}
      actions={<Segmented label="Client" value={client} onChange={setClient} options={CLIENTS} />}
    >
      <p className="text-muted">
        {hasConnector
          ? 'On its machine, in the shell that starts the client:'
          : 'With a token that an admin issues on this page, in the shell that starts the client:'}
      </p>
      <CodeBlock
        label="token line"
        code={
          hasConnector
            ? `export MC_TOKEN=$(${connectorLine(squad, `token --agent ${agent.handle}`)})`
            : "export MC_TOKEN='the token'"
        }
      />
      <p className="text-muted">
        {client === 'other' ? 'Then add this to its settings:' : 'Then, once:'}
      </p>
      <CodeBlock label="MCP connection" code={mcpLines(location.origin)[client]} />
    </Section>
  );
}
