import type { ReactNode } from 'react';
import { orgChart, type Branch, type Reporting } from '@/lib/agents/org-chart';
import type { Agent } from '@/lib/agents/schemas';
import { Avatar } from './avatar';

type Member = Reporting & Pick<Agent, 'name' | 'role' | 'appearance' | 'hands_off_to'>;

interface ChartProps<One> {
  agents: One[];
  /** Wraps a box in the link or button that opens the agent. */
  wrap: (agent: One, props: { className: string; children: ReactNode }) => ReactNode;
}

const MOST_LEAF_COLUMNS = 4;
const BOX =
  'flex w-full min-w-0 items-start gap-2 rounded-lg border bg-raised p-2 text-left shadow-card transition-colors hover:border-line-strong';

/** Each head of a group gets a column. Those with no reports share one, or spread out if alone. */
function columnsOf<One>(reports: Branch<One>[]): Branch<One>[][] {
  const heads = reports.filter((branch) => branch.reports.length > 0).map((head) => [head]);
  const leaves = reports.filter((branch) => branch.reports.length === 0);
  const height = heads.length ? leaves.length : Math.ceil(leaves.length / MOST_LEAF_COLUMNS);
  const stacks = Map.groupBy(leaves, (_leaf, place) => Math.floor(place / height));
  return [...stacks.values(), ...heads];
}

export function OrgChart<One extends Member>({ agents, wrap }: ChartProps<One>): ReactNode {
  const names = new Map(agents.map(({ handle, name }) => [handle, name]));

  function box(agent: One): ReactNode {
    const next = agent.hands_off_to.flatMap((handle) => names.get(handle) ?? []).join(', ');
    const children = (
      <>
        <Avatar handle={agent.handle} appearance={agent.appearance} size={32} />
        <span className="min-w-0" title={agent.role}>
          <span className="block truncate font-medium">{agent.name}</span>
          <span className="block truncate text-xs text-muted">@{agent.handle}</span>
          {next && (
            <span
              className="mt-0.5 block truncate text-2xs text-subtle"
              title={`Hands off to ${next}`}
            >
              <span className="sr-only">Hands off to</span>
              <span aria-hidden>→</span> {next}
            </span>
          )}
        </span>
      </>
    );
    return wrap(agent, { className: BOX, children });
  }

  const rail = (branches: Branch<One>[]): ReactNode => (
    <ul>
      {branches.map(({ agent, reports }) => (
        <li
          key={agent.handle}
          className="relative pt-3 pl-3 before:absolute before:top-0 before:left-0 before:h-9 before:w-3 before:rounded-bl-md before:border-b before:border-l before:border-line-strong not-last:after:absolute not-last:after:inset-y-0 not-last:after:left-0 not-last:after:border-l not-last:after:border-line-strong"
        >
          {box(agent)}
          {reports.length > 0 && <div className="ml-2">{rail(reports)}</div>}
        </li>
      ))}
    </ul>
  );

  const roots = orgChart(agents);
  const alone = roots.filter(({ reports }) => reports.length === 0);
  return (
    <div role="group" aria-label="Org chart" className="flex flex-col gap-6">
      {roots
        .filter(({ reports }) => reports.length > 0)
        .map(({ agent, reports }) => (
          <div key={agent.handle} className="relative overflow-x-auto p-0.5 pb-2">
            <div className="md:w-56">{box(agent)}</div>
            <div className="ml-3 h-4 border-l border-line-strong max-md:h-0" />
            <div className="ml-3 md:flex">
              {columnsOf(reports).map((column) => (
                <div
                  key={column[0]?.agent.handle}
                  className="border-line-strong max-md:not-last:shadow-[inset_1px_0_var(--color-line-strong)] md:max-w-60 md:min-w-44 md:flex-1 md:border-t md:pr-3 md:last:border-transparent md:last:pr-0"
                >
                  {rail(column)}
                </div>
              ))}
            </div>
          </div>
        ))}
      {alone.length > 0 && (
        <div>
          <p className="mb-2 text-xs text-muted">Reporting to nobody</p>
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(12rem,1fr))] gap-3">
            {alone.map(({ agent }) => (
              <li key={agent.handle}>{box(agent)}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
