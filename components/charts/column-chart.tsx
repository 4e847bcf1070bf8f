'use client';

import clsx from 'clsx';
import { useState, type ReactNode } from 'react';
import { axisTop } from '@/lib/charts/scale';
import { formatCompact } from '@/lib/format/numbers';
import { ChartTable } from './chart-table';
import { colorOf, type Point, type Series } from './series';

interface ColumnChartProps {
  /** Names the chart for screen readers, which are given its numbers as a table. */
  label: string;
  /** Stacked from the bottom up. */
  series: readonly Series[];
  points: readonly Point[];
  format?: (value: number) => string;
  /** Shown over the chart when every value is 0. */
  empty?: string;
}

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const percent = (share: number): string => `${share * 100}%`;

/** Columns over time. Pointing at one, or touching it, shows its numbers in the legend. */
export function ColumnChart({
  label,
  series,
  points,
  format = formatCompact,
  empty,
}: ColumnChartProps): ReactNode {
  const [pointedAt, setPointedAt] = useState<number>();
  const pointed = pointedAt === undefined ? undefined : points[pointedAt];
  const largest = Math.max(0, ...points.map(({ values }) => sum(values)));
  const top = axisTop(
    largest,
    points.every(({ values }) => values.every(Number.isInteger)),
  );
  const slot = 1 / points.length;
  const named = new Set([0, Math.floor(points.length / 2), points.length - 1]);

  return (
    <div className="relative min-w-0">
      <div
        aria-hidden
        className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 text-2xs text-subtle tabular-nums"
      >
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{format(tick)}</span>
          ))}
        </div>
        <div className="relative">
          <svg
            className="h-32 w-full overflow-visible"
            onPointerLeave={(event) => event.pointerType === 'mouse' && setPointedAt(undefined)}
          >
            {[0, 0.5, 1].map((share) => (
              <line
                key={share}
                x2="100%"
                y1={percent(share)}
                y2={percent(share)}
                strokeDasharray={share < 1 ? '2 4' : undefined}
                className="stroke-line-strong"
              />
            ))}
            {points.map(({ label: name, values }, index) => (
              <g key={name} onPointerEnter={() => setPointedAt(index)}>
                <rect
                  x={percent(index * slot)}
                  width={percent(slot)}
                  height="100%"
                  className={index === pointedAt ? 'fill-hover' : 'fill-transparent'}
                />
                {series.map((each, layer) => (
                  <rect
                    key={each.label}
                    x={percent((index + 0.18) * slot)}
                    width={percent(0.64 * slot)}
                    y={percent(1 - sum(values.slice(0, layer + 1)) / top)}
                    height={percent((values[layer] ?? 0) / top)}
                    rx={1.5}
                    fill={colorOf(each)}
                  />
                ))}
              </g>
            ))}
          </svg>
          {largest === 0 && empty && (
            <p className="pointer-events-none absolute inset-x-0 top-6 text-center text-xs">
              {empty}
            </p>
          )}
        </div>
        <div className="col-start-2 mt-1.5 flex justify-between">
          {[...named].map((index) => (
            <span key={index}>{points[index]?.label}</span>
          ))}
        </div>
        <div className="col-span-2 mt-2 flex min-h-4 flex-wrap gap-x-3 text-xs">
          {series.map((each, layer) => (
            <span key={each.label} className="flex items-center gap-1.5">
              <span className="size-2 rounded-xs" style={{ background: colorOf(each) }} />
              {each.label}
              <span className="font-medium text-ink">
                {format(
                  sum((pointed ? [pointed] : points).map(({ values }) => values[layer] ?? 0)),
                )}
              </span>
            </span>
          ))}
          <span className={clsx('ml-auto', pointed && 'text-ink')}>
            {pointed?.label ?? 'In all'}
          </span>
        </div>
      </div>
      <ChartTable label={label} series={series} points={points} format={format} />
    </div>
  );
}
