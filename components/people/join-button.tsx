'use client';

import type { ReactNode } from 'react';
import { useEnterSquad } from '@/components/squads/use-enter-squad';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { call } from '@/lib/api/client';

export function JoinButton({ code }: { code: string }): ReactNode {
  const { button, problem } = useEnterSquad(async () => {
    const { slug } = await call('POST /api/join/:code', { code });
    return `/s/${slug}`;
  });
  return (
    <>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button variant="primary" size="lg" {...button}>
        Join the squad
      </Button>
    </>
  );
}
