import { sendHeartbeat } from '../heartbeat';
import { describeError } from '../describe-error';
import { rosterChanged, syncRoster, withSetupLock } from '../roster';
import { chosenSquad, type Command } from './command';

export const sync: Command = {
  usage: '',
  summary: 'Set up new hires and remove leavers. Check-ins and the listener run this.',
  async run(invocation) {
    const installation = chosenSquad(invocation);
    await withSetupLock(installation, async () => {
      // Whoever held the lock before may have done it already.
      if (!rosterChanged(installation, await sendHeartbeat(installation, []))) return;
      await syncRoster(installation, (line) => installation.log(line));
    }).catch((error) => {
      installation.log(describeError(error));
      throw error;
    });
  },
};
