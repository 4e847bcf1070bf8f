// For tests of the embedded stack itself, which use it as any Supabase project's client would.
import { createClient } from '@supabase/supabase-js';
import { PASSWORD } from './api.ts';
import type { ProductDetails } from './start-product.ts';

type Project = Pick<ProductDetails, 'url' | 'publishableKey'>;

export function anonymousClient(
  { url, publishableKey }: Project,
  headers: Record<string, string> = {},
) {
  return createClient(url, publishableKey, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { headers },
  });
}

export async function signedUpClient(project: Project) {
  const client = anonymousClient(project);
  const email = `${crypto.randomUUID()}@example.com`;
  const { data, error } = await client.auth.signUp({ email, password: PASSWORD });
  if (error) throw error;
  return { client, email, id: data.user!.id, token: data.session!.access_token };
}
