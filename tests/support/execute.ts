import { execFile } from 'node:child_process';

/** Runs a program to its end with exactly the given environment. */
export function execute(
  program: string,
  args: string[],
  { env, cwd }: { env: Record<string, string>; cwd: string },
  input?: string | Buffer,
) {
  return new Promise<{ code: number | null; stdout: string; output: string }>((resolve) => {
    const child = execFile(program, args, { env, cwd, maxBuffer: 1e8 }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, output: stdout + stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
