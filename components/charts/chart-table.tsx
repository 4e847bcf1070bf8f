import type { ReactNode } from 'react';
import type { Point, Series } from './series';

interface ChartTableProps {
  label: string;
  series: readonly Series[];
  points: readonly Point[];
  format: (value: number) => string;
}

/** A chart's numbers, for screen readers. */
export function ChartTable({ label, series, points, format }: ChartTableProps): ReactNode {
  return (
    <div className="sr-only">
      <table aria-label={label}>
        <thead>
          <tr>
            <td />
            {series.map((each) => (
              <th key={each.label} scope="col">
                {each.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map((point) => (
            <tr key={point.label}>
              <th scope="row">{point.label}</th>
              {point.values.map((value, layer) => (
                <td key={layer}>{format(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
