import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { saveDraft } from '@/components/ui/use-draft';
import { call } from '@/lib/api/client';
import { LIMITS } from '@/lib/api/limits';
import type { TemplateCard } from '@/lib/templates/template';
import { linkKey, wordsKey, type Words } from './talk';

interface Beginning {
  template?: TemplateCard['id'];
  file?: File;
  message?: string;
  withLink?: boolean;
}

async function readText(file: File): Promise<string> {
  if (file.size > LIMITS.specFile) {
    throw new Error(`The file is over the limit of ${LIMITS.specFile / 1e6} MB.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('The file is not UTF-8 text. Save it as UTF-8, and import it again.');
  }
}

/** Begins a draft in any of the ways, and opens it. */
export function useBegin(): UseMutationResult<void, Error, Beginning> {
  const router = useRouter();
  return useMutation({
    async mutationFn({ template, file, message, withLink }) {
      const { id } = await call('POST /api/drafts', {
        template,
        file: file && (await readText(file)),
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      });
      if (message) saveDraft(wordsKey(id), { text: message, send: true } satisfies Words);
      if (withLink) saveDraft(linkKey(id), (await call('POST /api/drafts/:id/link', { id })).url);
      router.push(`/new/${id}`);
    },
  });
}
