import manifest from '@/package.json' with { type: 'json' };

/** Also the version of the connector that this server hands out. */
export const VERSION: string = manifest.version;
