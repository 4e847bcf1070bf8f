import type { ReactNode } from 'react';
import { Figure } from '@/components/agents/avatar';
import { StandalonePage } from '@/components/shell/standalone-page';
import { contentTeam } from '@/lib/templates/content-team';

interface AuthCardProps {
  title: string;
  description: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
}

export function AuthCard({ title, description, footer, children }: AuthCardProps): ReactNode {
  return (
    <StandalonePage>
      <div className="mx-auto w-full max-w-104 px-4 pt-[6dvh] pb-16">
        <div className="-mb-3 flex justify-center gap-3">
          {contentTeam.spec.agents.map(({ handle, appearance }) => (
            <Figure key={handle} handle={handle} appearance={appearance} scale={3} />
          ))}
        </div>
        <div className="relative flex flex-col gap-6 rounded-xl border bg-raised p-6 shadow-card sm:p-8">
          <div>
            <h1 className="text-xl font-semibold">{title}</h1>
            <p className="mt-1 text-base text-muted">{description}</p>
          </div>
          {children}
        </div>
        {footer && <p className="mt-5 text-center text-muted">{footer}</p>}
      </div>
    </StandalonePage>
  );
}
