export const DIGEST_PARTS = ['done', 'in_progress', 'blocked', 'review', 'decisions'] as const;
export type DigestPart = (typeof DIGEST_PARTS)[number];
