import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AuthCard } from '@/components/auth/auth-card';
import { SignInForm } from '@/components/auth/sign-in-form';
import { Notice } from '@/components/ui/notice';
import { nextPath, withNext } from '@/lib/auth/next-path';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: string; code?: string }>;
}): Promise<ReactNode> {
  const { next, code } = await searchParams;
  return (
    <AuthCard
      title="Sign in"
      description="See what your squad has been up to."
      footer={
        <>
          New here?{' '}
          <Link className="link" href={withNext('/sign-up', nextPath(next, ''))}>
            Create an account
          </Link>
        </>
      }
    >
      {code && <Notice tone="success">Your email is confirmed. Sign in to go on.</Notice>}
      <SignInForm next={nextPath(next, '/s')} />
    </AuthCard>
  );
}
