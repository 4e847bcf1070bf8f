import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ResumeSession } from '@/components/auth/resume-session';
import { SignOutButton } from '@/components/auth/sign-out-button';
import { readAsVisitor } from '@/components/data/read-as-visitor';
import { TryDemo } from '@/components/demo/try-demo';
import { StandaloneColumn, StandalonePage } from '@/components/shell/standalone-page';
import { NewSquadForm } from '@/components/squads/new-squad-form';
import { ButtonLink } from '@/components/ui/button';
import { templates } from '@/lib/templates';

export const metadata: Metadata = { title: 'New squad' };

export default async function NewSquadPage(): Promise<ReactNode> {
  const { answer, refusal } = await readAsVisitor('GET /api/squads', { limit: 1 });
  if (refusal?.status === 401) return <ResumeSession />;
  return (
    <StandalonePage
      actions={
        answer?.total ? (
          <ButtonLink href="/s" prefetch={false} variant="ghost">
            Back to your squad
          </ButtonLink>
        ) : (
          <SignOutButton />
        )
      }
    >
      <StandaloneColumn
        title="Who is on your squad?"
        description="Start with a ready team, or name your own."
      >
        <TryDemo className="mb-8" />
        <NewSquadForm templates={templates} />
      </StandaloneColumn>
    </StandalonePage>
  );
}
