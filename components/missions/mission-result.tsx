import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { CopyButton } from '@/components/ui/copy-button';
import { Markdown } from '@/components/ui/markdown';
import type { Mission } from '@/lib/missions/schemas';

export function MissionResult({ mission: { result } }: { mission: Mission }): ReactNode {
  if (!result) return null;
  return (
    <Card role="region" aria-label="Mission result">
      <div className="flex h-10 items-center border-b pr-1.5 pl-4">
        <h2 className="flex-1 font-semibold">Result</h2>
        <CopyButton text={result} label="the result" />
      </div>
      <Markdown className="p-4">{result}</Markdown>
    </Card>
  );
}
