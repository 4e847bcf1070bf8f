import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AuthCard } from '@/components/auth/auth-card';
import { SignUpForm } from '@/components/auth/sign-up-form';
import { nextPath, withNext } from '@/lib/auth/next-path';

export const metadata: Metadata = { title: 'Create an account' };

export default async function SignUpPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: string }>;
}): Promise<ReactNode> {
  const { next } = await searchParams;
  return (
    <AuthCard
      title="Create your account"
      description="Then pick a squad and put it to work."
      footer={
        <>
          Have an account?{' '}
          <Link className="link" href={withNext('/sign-in', nextPath(next, ''))}>
            Sign in
          </Link>
        </>
      }
    >
      <SignUpForm next={nextPath(next, '/new')} />
    </AuthCard>
  );
}
