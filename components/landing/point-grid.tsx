import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface PointGridProps {
  heading: string;
  points: { icon: LucideIcon; title: string; text: string }[];
}

export function PointGrid({ heading, points }: PointGridProps): ReactNode {
  return (
    <section>
      <h2 className="text-3xl font-semibold">{heading}</h2>
      <ul className="mt-8 grid gap-px overflow-hidden rounded-xl border bg-line sm:grid-cols-2 lg:grid-cols-3">
        {points.map(({ icon: Icon, title, text }) => (
          <li key={title} className="bg-surface p-6">
            <Icon className="size-5 text-brand" />
            <h3 className="mt-4 text-lg font-semibold">{title}</h3>
            <p className="mt-1 text-base text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
