import { jwtVerify } from 'jose';
import type { Sql } from 'postgres';
import { z } from 'zod';

const claimsSchema = z.looseObject({ role: z.literal('authenticated'), exp: z.number() });
export type Claims = z.infer<typeof claimsSchema>;

/** The claims of a signed-in person's access token, or nothing when it is forged or expired. */
export async function verifyToken(token: string, jwtSecret: string): Promise<Claims | undefined> {
  return jwtVerify(token, Buffer.from(jwtSecret), { algorithms: ['HS256'] }).then(
    ({ payload }) => claimsSchema.safeParse(payload).data,
    () => undefined,
  );
}

const ROLL_BACK = new Error('The probe leaves nothing behind.');

/** Asks the policies as hosted Realtime does: can this person see a message on the topic? */
export async function mayRead(admin: Sql, claims: Claims, topic: string): Promise<boolean> {
  let visible = false;
  await admin
    .begin(async (sql) => {
      const id = crypto.randomUUID();
      await sql`
        insert into realtime.messages (id, topic, extension, private)
        values (${id}, ${topic}, 'broadcast', true)`;
      await sql`
        select set_config('role', ${claims.role}, true),
          set_config('request.jwt.claims', ${JSON.stringify(claims)}, true),
          set_config('realtime.topic', ${topic}, true)`;
      visible = (await sql`select from realtime.messages where id = ${id}`).count === 1;
      throw ROLL_BACK;
    })
    .catch((error: unknown) => {
      if (error !== ROLL_BACK) throw error;
    });
  return visible;
}
