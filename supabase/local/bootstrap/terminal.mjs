/** A failure that whoever ran the command can mend. It is shown without a stack trace. */
export class SetupError extends Error {}

/** @param {string} step */
export function progress(step) {
  console.log(`· ${step}`);
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function exitWithError(error) {
  console.error(error instanceof SetupError ? `\n${error.message}\n` : error);
  process.exit(1);
}
