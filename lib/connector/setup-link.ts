interface Link {
  origin: string;
  code: string;
}

/** Reads a link as people paste it: with spaces, brackets, quotes or a full stop around it. */
function parseLink(typed: string, path: RegExp, complaint: string): Link {
  const link = typed.replace(/^[\s<"'`(]+|[\s>"'`).,]+$/g, '');
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const code = url?.pathname.match(path)?.[1]?.toLowerCase();
  if (!url || !code || !['http:', 'https:'].includes(url.protocol)) throw new Error(complaint);
  return { origin: url.origin, code };
}

export function parseSetupLink(typed: string): Link {
  return parseLink(
    typed,
    /^(?:\/api)?\/setup\/([\w-]+)\/?$/,
    'That is not a setup link. One looks like https://example.com/setup/<code>.',
  );
}

export function parseDesignLink(typed: string): Link {
  return parseLink(
    typed,
    /^\/api\/draft-links\/([\w-]+)\/?$/,
    'That is not a design link. Get one from "Let my own agent design it" on the new squad page.',
  );
}
