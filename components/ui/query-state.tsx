import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';
import { SkeletonRows } from './skeleton';

interface QueryStateProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  skeleton?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else its loading or error state. */
export function QueryState<Data>({
  query,
  skeleton = <SkeletonRows />,
  children,
}: QueryStateProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return skeleton;
  return (
    <div role="alert">
      <EmptyState
        icon={CloudOff}
        title="This could not be loaded"
        description={query.error.message}
        action={<Button onClick={() => query.refetch()}>Try again</Button>}
      />
    </div>
  );
}
