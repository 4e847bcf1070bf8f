import type { ReactNode } from 'react';
import { Landing } from '@/components/landing/landing';
import { readSession } from '@/lib/db/session';

export default async function LandingPage(): Promise<ReactNode> {
  return <Landing signedIn={(await readSession()) !== null} />;
}
