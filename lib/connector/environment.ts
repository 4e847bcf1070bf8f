const BASICS = /^(PATH|HOME|USER|LOGNAME|SHELL|LANG|LC_\w+|TZ|TMPDIR|XDG_\w+|DO_NOT_TRACK)$/;

/** The few variables that a program which we start may see. */
export function pickEnvironment(...also: RegExp[]): NodeJS.ProcessEnv {
  const wanted = ([name]: [string, unknown]) => [BASICS, ...also].some((shape) => shape.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(wanted)) as NodeJS.ProcessEnv;
}
