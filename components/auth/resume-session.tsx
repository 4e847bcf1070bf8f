'use client';

import { LoaderCircle } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useState, useTransition, type ReactNode } from 'react';
import { supabase } from '@/lib/db/browser';
import { goToSignIn } from './go-to-sign-in';

/**
 * Stands in for a page when the request had no valid token. It renews the session and asks for the
 * page again; if it is still on screen after that, the person has to sign in.
 */
export function ResumeSession(): ReactNode {
  const router = useRouter();
  const [tried, setTried] = useState(false);
  const [reloading, startReload] = useTransition();

  useEffect(() => {
    supabase()
      .then(({ auth }) => auth.refreshSession())
      .then(({ data }) => data.session && startReload(() => router.refresh()))
      .finally(() => setTried(true));
  }, [router]);

  useEffect(() => {
    if (tried && !reloading) goToSignIn();
  }, [tried, reloading]);

  return (
    <div
      role="status"
      aria-label="Checking your session"
      className="grid min-h-dvh place-items-center text-subtle"
    >
      <LoaderCircle className="animate-spin" />
    </div>
  );
}
