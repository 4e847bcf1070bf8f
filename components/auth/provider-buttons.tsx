'use client';

import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { useHydrated } from '@/components/ui/use-hydrated';
import { explainAuthError } from '@/lib/auth/explain-error';
import { withNext } from '@/lib/auth/next-path';
import { supabase } from '@/lib/db/browser';
import type { OAuthProvider } from '@/lib/settings/sign-in';

const NAMES: Record<OAuthProvider, string> = { github: 'GitHub', google: 'Google' };

export function ProviderButtons({
  providers,
  next,
}: {
  providers: OAuthProvider[];
  next: string;
}): ReactNode {
  const [error, setError] = useState<string>();
  const hydrated = useHydrated();

  async function leaveFor(provider: OAuthProvider): Promise<void> {
    const options = { redirectTo: location.origin + withNext('/sign-in', next) };
    const { error } = await (await supabase()).auth.signInWithOAuth({ provider, options });
    if (error) throw error;
  }

  if (providers.length === 0) return null;
  return (
    <div className="flex flex-col gap-2">
      {providers.map((provider) => (
        <Button
          key={provider}
          size="lg"
          disabled={!hydrated}
          onClick={() => leaveFor(provider).catch((cause) => setError(explainAuthError(cause)))}
        >
          Continue with {NAMES[provider]}
        </Button>
      ))}
      {error && <Notice tone="danger">{error}</Notice>}
      <p className="mt-3 -mb-1 flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or with your email
      </p>
    </div>
  );
}
