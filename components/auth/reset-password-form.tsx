'use client';

import { useRef, type ReactNode } from 'react';
import { AuthForm, NewPasswordField, type AuthSubmit } from './auth-form';

/** The embedded stack's links carry a token hash; hosted Supabase's carry a PKCE code. */
export function ResetPasswordForm({
  proof,
}: {
  proof: { tokenHash: string } | { code: string };
}): ReactNode {
  // The link works once, and a refused password must leave a second try.
  const verified = useRef(false);

  const reset: AuthSubmit = async (auth, { password }) => {
    if (!verified.current) {
      const { error } = await ('code' in proof
        ? auth.exchangeCodeForSession(proof.code)
        : auth.verifyOtp({ type: 'recovery', token_hash: proof.tokenHash }));
      if (error) throw error;
      verified.current = true;
    }
    const { error } = await auth.updateUser({ password });
    if (error) throw error;
    location.replace('/s');
  };

  return (
    <AuthForm submitLabel="Save and sign in" onSubmit={reset}>
      <NewPasswordField label="New password" />
    </AuthForm>
  );
}
