import { z } from 'zod';

const webUrl = z.url({ protocol: /^https?$/ });
const switchedOn = z.stringbool().default(false);

const environmentSchema = z.object({
  SUPABASE_URL: webUrl,
  SUPABASE_PUBLISHABLE_KEY: z.string(),
  SUPABASE_JWT_SECRET: z.string().optional(),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }),
  MC_SECRET_KEY: z.string().min(32, 'must be at least 32 characters'),
  MC_PUBLIC_URL: webUrl.transform((url) => new URL(url).origin).optional(),
  MC_ALLOW_PRIVATE_URLS: switchedOn,
  MC_EMBEDDED: switchedOn,
  MC_MAIL: z.stringbool().default(true),
  MC_CHECK_OUTPUT: switchedOn,
});

export type Environment = z.output<typeof environmentSchema>;

let parsed: Environment | undefined;

export function environment(): Environment {
  if (parsed) return parsed;
  const filled = Object.entries(process.env).filter(([, value]) => value?.trim());
  const result = environmentSchema.safeParse(Object.fromEntries(filled));
  if (!result.success) throw new Error(`Bad settings:\n${z.prettifyError(result.error)}`);
  return (parsed = result.data);
}
