import { useEffect } from 'react';
import { useAction } from '@/components/data/use-action';

const EVERY_MS = 120_000;

/** Tells the server that the person is looking, which dates "since your last visit". */
export function useVisit(): void {
  const { mutate } = useAction('POST /api/overview/visit', { changes: ['visits'], quiet: true });
  useEffect(() => {
    function record(): void {
      if (!document.hidden) mutate({});
    }
    record();
    const timer = setInterval(record, EVERY_MS);
    document.addEventListener('visibilitychange', record);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', record);
    };
  }, [mutate]);
}
