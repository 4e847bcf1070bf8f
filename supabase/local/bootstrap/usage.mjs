export const USAGE = `Usage: mission-control <command>      (in a checkout: npm run <command> -- <argument>)

  start                   Run Mission Control. PORT=3001 chooses another port.
  backup <file>           Save every account, squad and secret. It may be running.
  restore <file>          Load a backup into a data folder that has no database yet.
  invite                  Print a link that creates one account, even when sign-up is closed.
  reset-password <email>  Print a password reset link.
  compile                 Build now, so that the next start need not.
  --help, --version

Settings are environment variables, listed in docs/running.md.`;
