export const SIGN_UP_MODES = ['open', 'invitation', 'closed'] as const;

export const OAUTH_PROVIDERS = ['github', 'google'] as const;
export type OAuthProvider = (typeof OAUTH_PROVIDERS)[number];
