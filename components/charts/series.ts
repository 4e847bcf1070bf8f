export interface Series {
  label: string;
  color: 'accent' | 'success' | 'warning' | 'danger' | 'review' | 'brand' | 'subtle';
}

/** One column, with a value for each series. */
export interface Point {
  label: string;
  values: readonly number[];
}

export function colorOf({ color }: Pick<Series, 'color'>): string {
  return `var(--color-${color})`;
}
