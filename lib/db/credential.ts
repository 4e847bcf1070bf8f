/** What `app.enter` turns into an identity for one transaction. */
export type Credential =
  | { kind: 'token'; key: string } // the SHA-256 of an agent's, machine's or person's token
  | { kind: 'user'; key: string } // the user id from a verified Supabase access token
  | { kind: 'agent'; key: string } // the handle of an agent that this server itself runs
  | { kind: 'system'; key: '' }
  | { kind: 'none'; key: '' };

export const SYSTEM: Credential = { kind: 'system', key: '' };
export const NOBODY: Credential = { kind: 'none', key: '' };
