import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ModelSettings } from '@/components/providers/model-settings';

export const metadata: Metadata = { title: 'Models' };

export default function ModelsPage(): ReactNode {
  return <ModelSettings />;
}
