import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/shell/dead-end';

export default function NotFoundInSquad(): ReactNode {
  return <DeadEnd title="Nothing here" description="This squad has nothing at that address." />;
}
