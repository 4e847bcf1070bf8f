/** What `build.ts` embeds: the product's version, OpenClaw's plugin, each skill's files by name, and the ACP library in base64. */
declare const BUNDLE: {
  version: string;
  openclawPlugin: string;
  acp: string;
  skills: Record<string, Record<string, string>>;
};

export const bundle = BUNDLE;
