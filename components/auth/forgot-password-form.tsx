'use client';

import { useState, type ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import { AuthForm, EmailField, type AuthSubmit } from './auth-form';

export function ForgotPasswordForm(): ReactNode {
  const [sentTo, setSentTo] = useState<string>();

  const send: AuthSubmit = async (auth, { email }) => {
    const { error } = await auth.resetPasswordForEmail(email, {
      redirectTo: `${location.origin}/reset-password`,
    });
    if (error) throw error;
    setSentTo(email);
  };

  if (sentTo)
    return (
      <Notice tone="success">
        If <strong>{sentTo}</strong> has an account, a link is on its way there.
      </Notice>
    );
  return (
    <AuthForm submitLabel="Send the link" onSubmit={send}>
      <EmailField />
    </AuthForm>
  );
}
