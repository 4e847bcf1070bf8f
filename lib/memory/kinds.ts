export const MEMORY_KINDS = ['lesson', 'strategy', 'insight', 'preference'] as const;
export const MEMORY_SOURCES = ['agent', 'person', 'review', 'conversation'] as const;
export const LONGEST_MEMORY = 500;

export const MEMORY_LABELS: Record<(typeof MEMORY_KINDS)[number], string> = {
  lesson: 'Lesson',
  strategy: 'Strategy',
  insight: 'Insight',
  preference: 'Preference',
};
