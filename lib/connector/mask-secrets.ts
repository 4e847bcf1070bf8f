const SECRETS = [
  /\b(?:mc[a-z]*_|sk-|pplx-|gh[pousr]_|github_pat_|xox[a-z]-|AIza|AKIA)[\w-]{16,}/g,
  /\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]+/g,
  /(?<=\bBearer )[\w.~+/=-]{16,}/gi,
  /(?<=:\/\/[^\s/:@]{1,100}:)[^\s/@]+(?=@)/g,
];

/** Hides what looks like a token, key or password, for captions, errors and logs. */
export function maskSecrets(text: string): string {
  return SECRETS.reduce((masked, secret) => masked.replace(secret, '[secret]'), text);
}

export function describeError(error: unknown): string {
  return maskSecrets(error instanceof Error ? error.message : String(error));
}
