const SPENT_LINK = 'This link has expired or was already used. Ask for a new one.';

const NOT_ADMITTED =
  'An account here needs an invitation that has not been used. Ask for a new one.';

const explanations: Record<string, string> = {
  invalid_credentials: 'That email and password do not match an account.',
  user_already_exists: 'An account with this email already exists. Sign in instead.',
  email_not_confirmed: 'Confirm your email first, with the link that we sent you.',
  signup_disabled: NOT_ADMITTED,
  otp_expired: SPENT_LINK,
  flow_state_expired: SPENT_LINK,
  flow_state_not_found: SPENT_LINK,
  pkce_code_verifier_not_found: 'Open this link in the browser where you asked for it.',
};

/** Supabase Auth's refusal, in words that say what to do next. */
export function explainAuthError(error: Error & { code?: string; status?: number }): string {
  if (error.status === 0 || error instanceof TypeError)
    return 'The server could not be reached. Check your connection.';
  // All that Supabase Auth says when the database has turned a new account away.
  if (error.message === 'Database error saving new user') return NOT_ADMITTED;
  return explanations[error.code ?? ''] ?? error.message;
}
