import { toast } from '@/components/ui/toast';
import { explainAuthError } from '@/lib/auth/explain-error';
import { supabase } from '@/lib/db/browser';

/** Ends this browser's session. A full page load follows, which drops every cached row. */
export async function signOut(): Promise<void> {
  const { error } = await (await supabase()).auth.signOut({ scope: 'local' });
  if (error) toast.error(explainAuthError(error));
  else {
    sessionStorage.clear();
    location.assign(new URL('/sign-in', location.origin));
  }
}
