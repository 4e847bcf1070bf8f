/** Reads a setup link as people paste it: with spaces, brackets, quotes or a full stop around it. */
export function parseSetupLink(typed: string): { origin: string; code: string } {
  const link = typed.replace(/^[\s<"'`(]+|[\s>"'`).,]+$/g, '');
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const code = url?.pathname.match(/^(?:\/api)?\/setup\/([\w-]+)\/?$/)?.[1]?.toLowerCase();
  if (!url || !code || !['http:', 'https:'].includes(url.protocol)) {
    throw new Error('That is not a setup link. One looks like https://example.com/setup/<code>.');
  }
  return { origin: url.origin, code };
}
