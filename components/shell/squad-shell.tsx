import type { ReactNode } from 'react';
import { HoldBanner } from '@/components/costs/hold-banner';
import { DemoBanner } from '@/components/demo/demo-banner';
import { Shortcuts } from '@/components/palette/shortcuts';
import { ConnectionBanner } from './connection-banner';
import { Sidebar } from './sidebar';
import { TabBar } from './tab-bar';
import { WhileMember } from './while-member';

export function SquadShell({ email, children }: { email: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex h-dvh flex-col md:flex-row">
      <a
        href="#page"
        className="fixed top-2 left-2 z-50 -translate-y-16 rounded-md bg-ink px-3 py-2 text-on-ink focus:translate-y-0"
      >
        Skip to the page
      </a>
      <aside aria-label="Sidebar" className="hidden w-52 shrink-0 md:block">
        <Sidebar email={email} />
      </aside>
      <main
        id="page"
        tabIndex={-1}
        className="relative flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden bg-surface outline-none md:my-2 md:mr-2 md:rounded-xl md:border md:shadow-card"
      >
        <ConnectionBanner />
        <WhileMember>
          <DemoBanner />
          <HoldBanner />
          {children}
        </WhileMember>
      </main>
      <TabBar email={email} />
      <Shortcuts />
    </div>
  );
}
