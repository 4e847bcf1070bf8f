import { z } from 'zod';
import { KINDS, PROVIDER_KINDS } from '@/lib/providers/kinds';

const webUrl = z.url({ protocol: /^https?$/ });
const switchedOn = z.stringbool().default(false);
const count = z.coerce.number().int().min(0);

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
  MC_HOSTED_RUNS: count.default(500),
});

const modelSchema = z
  .object({
    MC_MODEL_KIND: z.string().trim().toLowerCase().pipe(z.enum(PROVIDER_KINDS)).optional(),
    MC_MODEL_API_KEY: z.string().trim().optional(),
    MC_MODEL_BASE_URL: webUrl.optional(),
    MC_MODEL_NAME: z.string().trim().optional(),
    MC_MODEL_TURNS_PER_PERSON: count.default(20),
    MC_MODEL_TURNS_PER_DAY: count.default(500),
    MC_MODEL_TIMEOUT_SECONDS: count.min(1).default(120),
  })
  .superRefine((given, context) => {
    const kind = given.MC_MODEL_KIND;
    if (!kind && !given.MC_MODEL_API_KEY && !given.MC_MODEL_BASE_URL) return;
    const needed = !kind
      ? (['MC_MODEL_KIND'] as const)
      : KINDS[kind].baseUrl
        ? (['MC_MODEL_API_KEY'] as const)
        : (['MC_MODEL_BASE_URL', 'MC_MODEL_NAME'] as const);
    for (const name of needed) {
      if (!given[name]) context.addIssue(`${name} is needed with the other MC_MODEL_ settings`);
    }
  });

export type Environment = z.output<typeof environmentSchema>;

function read<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
  const filled = Object.entries(process.env).filter(([, value]) => value?.trim());
  const result = schema.safeParse(Object.fromEntries(filled));
  if (!result.success) throw new Error(`Bad settings:\n${z.prettifyError(result.error)}`);
  return result.data;
}

let parsed: Environment | undefined;
let parsedModel: z.output<typeof modelSchema> | undefined;

export function environment(): Environment {
  // Read too, so that a slip in them shows as the app starts.
  modelSettings();
  return (parsed ??= read(environmentSchema));
}

/** Apart from the rest, because a model can be called with no database. */
export function modelSettings(): z.output<typeof modelSchema> {
  return (parsedModel ??= read(modelSchema));
}
