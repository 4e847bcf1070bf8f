export const NONCE_HEADER = 'x-nonce';

interface Page {
  nonce: string;
  /** Where this site is published. */
  origin: string;
  /** Where the browser reaches Auth and Realtime. */
  supabaseUrl: string;
}

function contentSecurityPolicy({ nonce, supabaseUrl }: Page): string {
  const supabase = URL.parse(supabaseUrl)?.origin ?? '';
  // In development React rebuilds the server's stack traces with eval.
  const evaluation = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${evaluation}`,
    // Dragging, popovers and charts are placed by style attributes, which take no nonce.
    "style-src 'self' 'unsafe-inline'",
    // Avatars are data. An image from elsewhere is put on the page only after a click.
    "img-src 'self' data: blob: https: http:",
    `connect-src 'self' ${supabase} ${supabase.replace(/^http/, 'ws')}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function pageHeaders(page: Page): Record<string, string> {
  return {
    'content-security-policy': contentSecurityPolicy(page),
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(), geolocation=(), microphone=(), payment=()',
    'referrer-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    ...(page.origin.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
}
