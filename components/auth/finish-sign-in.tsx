'use client';

import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { supabase } from '@/lib/db/browser';

/** Spends the code that a provider or a confirmation mail sent the browser back with. */
export function FinishSignIn({ code, next }: { code: string; next: string }): ReactNode {
  const [failed, setFailed] = useState(false);
  const spent = useRef(false);

  useEffect(() => {
    if (spent.current) return;
    spent.current = true;
    supabase()
      .then(({ auth }) => auth.exchangeCodeForSession(code))
      .then(({ error }) => (error ? setFailed(true) : location.replace(next)))
      .catch(() => setFailed(true));
  }, [code, next]);

  return (
    <Notice>
      {failed
        ? 'That link signs you in only once, in the browser that asked for it. If it was to confirm your email, that is done: sign in below.'
        : 'Signing you in…'}
    </Notice>
  );
}
