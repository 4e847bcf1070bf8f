import type { ReactNode } from 'react';
import { SquadScope } from '@/components/data/squad-scope';
import { SquadShell } from '@/components/shell/squad-shell';
import { readSession } from '@/lib/db/session';

export default async function SquadLayout({
  params,
  children,
}: {
  params: Promise<{ squad: string }>;
  children: ReactNode;
}): Promise<ReactNode> {
  const [{ squad }, session] = await Promise.all([params, readSession()]);
  return (
    <SquadScope slug={squad}>
      <SquadShell email={session?.email ?? ''}>{children}</SquadShell>
    </SquadScope>
  );
}
