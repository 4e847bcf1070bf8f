import { withNext } from '@/lib/auth/next-path';

/** Leaves for the sign-in page, which comes back here afterwards. */
export function goToSignIn(): void {
  location.replace(withNext('/sign-in', location.pathname + location.search));
}
