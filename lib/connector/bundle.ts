/** What `build.ts` embeds: the product's version, and each skill's files by name. */
declare const BUNDLE: { version: string; skills: Record<string, Record<string, string>> };

export const bundle = BUNDLE;
