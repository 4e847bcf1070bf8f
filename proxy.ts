import { type NextRequest, NextResponse } from 'next/server';
import { NONCE_HEADER, pageHeaders } from '@/lib/service/page-headers';
import { configAt, publicOrigin } from '@/lib/settings/public-config';

/** Pages only. The API draws nothing, and a proxy would slow every check-in. */
export const config = { matcher: '/((?!api/|_next/static/).*)' };

export function proxy(request: NextRequest): NextResponse {
  const nonce = btoa(crypto.randomUUID());
  const origin = publicOrigin(request.headers);
  const headers = pageHeaders({ nonce, origin, supabaseUrl: configAt(origin).supabase_url });
  // Next.js finds the nonce for its own scripts in the request's copy of the policy.
  const forwarded = new Headers(request.headers);
  forwarded.set('content-security-policy', headers['content-security-policy']!);
  forwarded.set(NONCE_HEADER, nonce);
  return NextResponse.next({ request: { headers: forwarded }, headers });
}
