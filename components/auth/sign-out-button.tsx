'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { signOut } from './sign-out';

export function SignOutButton(): ReactNode {
  return (
    <Button variant="ghost" onClick={signOut}>
      Sign out
    </Button>
  );
}
