import { issueResetLink } from '../auth/password-reset.ts';
import type { LaunchSettings } from '../settings.ts';
import { embeddedFolder, reachRunning } from './embedded-data.ts';

export async function resetPassword(settings: LaunchSettings, email: string): Promise<void> {
  const folder = embeddedFolder(settings, "send the reset from its dashboard's list of users");
  const { sql, publicUrl } = await reachRunning(folder);
  console.log(await issueResetLink(sql, publicUrl, email));
  await sql.end();
}
