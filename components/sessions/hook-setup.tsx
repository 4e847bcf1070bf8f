import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { CodeBlock } from '@/components/ui/code-block';
import { Section } from '@/components/ui/section';
import type { AgentDetail } from '@/lib/agents/schemas';
import { connectorLine } from '@/lib/setup/connection-lines';

export default function HookSetup({ agent }: { agent: AgentDetail }): ReactNode {
  const { squad } = useSquad();
  return (
    <Section
      title="Hooks"
      description={`Show the Codex and Claude Code sessions that you start as ${agent.name}, and answer their permission requests in the inbox. Prompts, replies and tool output stay on the machine. Run this there:`}
    >
      <CodeBlock
        label="hooks command"
        code={connectorLine(squad, `hooks install --agent ${agent.handle}`)}
      />
      {agent.runtime === 'openclaw' && (
        <>
          <p className="text-muted">
            For the tools and sub-agents of this squad’s OpenClaw agents, run this. With{' '}
            <code className="font-mono text-xs">--wait 300</code>, each of their commands also waits
            for your yes.
          </p>
          <CodeBlock
            label="OpenClaw hooks command"
            code={connectorLine(squad, 'hooks install openclaw')}
          />
        </>
      )}
    </Section>
  );
}
