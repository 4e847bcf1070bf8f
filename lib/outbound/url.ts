import { z } from 'zod';

/** An address that a user names for the server to call. Call it with `fetchOutbound`. */
export const outboundUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with https:// or http://' })
  .max(2000)
  .refine((url) => {
    const parsed = URL.parse(url);
    return !parsed?.username && !parsed?.password;
  }, 'must not hold a user name or password');
