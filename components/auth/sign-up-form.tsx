'use client';

import { useState, type ReactNode } from 'react';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import { withNext } from '@/lib/auth/next-path';
import { AuthForm, EmailField, NewPasswordField, type AuthSubmit } from './auth-form';

export function SignUpForm({ next, invitation }: { next: string; invitation?: string }): ReactNode {
  const [unconfirmed, setUnconfirmed] = useState<string>();

  const signUp: AuthSubmit = async (auth, { name, email, password }) => {
    const { data, error } = await auth.signUp({
      email,
      password,
      options: {
        data: { name, invitation },
        emailRedirectTo: location.origin + withNext('/sign-in', next),
      },
    });
    if (error) throw error;
    if (data.session) location.assign(next);
    else setUnconfirmed(email);
  };

  if (unconfirmed) {
    return (
      <Notice tone="success">
        Check your email. We sent a link to <strong>{unconfirmed}</strong>: open it to confirm your
        address.
      </Notice>
    );
  }
  return (
    <AuthForm submitLabel="Create account" onSubmit={signUp}>
      <Field label="Your name">
        <Input name="name" autoComplete="name" maxLength={80} required className="h-10" />
      </Field>
      <EmailField />
      <NewPasswordField label="Password" />
    </AuthForm>
  );
}
