import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ApiTokens } from '@/components/people/api-tokens';

export const metadata: Metadata = { title: 'API tokens' };

export default function ApiTokensPage(): ReactNode {
  return <ApiTokens />;
}
