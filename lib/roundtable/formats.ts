export const FORMATS = ['standup', 'debate', 'water_cooler'] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_LABELS: Record<Format, string> = {
  standup: 'Standup',
  debate: 'Debate',
  water_cooler: 'Water cooler',
};

/** "09:00" */
export function formatHour(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

export const HOURS = Array.from({ length: 24 }, (_, hour) => hour);
