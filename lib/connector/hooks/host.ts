import type { Binding, HookFiles } from './hook-files';

/** A program that runs our hooks. */
export interface Host {
  /** Where its hooks go. */
  path(files: HookFiles): string;
  install(files: HookFiles, binding: Binding): Promise<void>;
  remove(files: HookFiles, binding: Binding): Promise<void>;
  /** Why the hooks would not run, a sentence each. */
  diagnose(files: HookFiles, binding: Binding): Promise<string[]>;
}

export const LONGEST_WAIT_SECONDS = 3600;
