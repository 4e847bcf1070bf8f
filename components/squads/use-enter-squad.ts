import { useRouter } from 'next/navigation';
import { useState, useTransition } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';

interface Entering {
  button: { disabled: boolean; loading: boolean; onClick: () => void };
  problem?: string;
}

/** For a button outside any squad: `enter` gets the person into one, and gives the page to open. */
export function useEnterSquad(enter: () => Promise<string>): Entering {
  const router = useRouter();
  const [loading, start] = useTransition();
  const [problem, setProblem] = useState<string>();
  const onClick = (): void =>
    start(() =>
      enter().then(
        (path) => start(() => router.push(path)),
        (error: Error) => setProblem(error.message),
      ),
    );
  return { button: { disabled: !useHydrated(), loading, onClick }, problem };
}
