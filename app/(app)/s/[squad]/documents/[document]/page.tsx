import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { DocumentView } from '@/components/documents/document-view';

interface Props {
  params: Promise<{ squad: string; document: string }>;
}

async function readHead({ params }: Props) {
  const { squad, document: id } = await params;
  return readAsVisitor('GET /api/documents/:id', { id, max_characters: 1 }, squad);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  return { title: (await readHead(props)).answer?.title ?? 'Document' };
}

export default async function Page(props: Props): Promise<ReactNode> {
  const { answer, refusal } = await readHead(props);
  if (refusal?.status === 404 || refusal?.status === 400) notFound();
  return <DocumentView id={answer?.id ?? (await props.params).document} />;
}
