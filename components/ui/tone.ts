/** The state colours, as readable text on its own tint. */
export const toneClasses = {
  neutral: 'bg-selected text-muted',
  accent: 'bg-accent-soft text-accent',
  success: 'bg-success-soft text-success',
  warning: 'bg-warning-soft text-warning',
  danger: 'bg-danger-soft text-danger',
  review: 'bg-review-soft text-review',
};

export type Tone = keyof typeof toneClasses;
