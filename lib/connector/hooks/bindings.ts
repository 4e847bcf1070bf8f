import { rmSync } from 'node:fs';
import { RUNTIME_LABELS } from '@/lib/agents/labels';
import type { Installation } from '../installation';
import { type Binding, HookFiles } from './hook-files';
import { hosts } from './hosts';
import type { Provider } from './payload';

export function boundProviders(files: HookFiles): [Provider, Binding][] {
  return Object.entries(files.bindings.read() ?? {}) as [Provider, Binding][];
}

export async function bind(files: HookFiles, provider: Provider, binding: Binding): Promise<void> {
  const before = files.bindings.read()?.[provider];
  if (before && before.path !== binding.path) await hosts[provider].remove(files, before);
  files.writeScript();
  await hosts[provider].install(files, binding);
  files.bindings.write({ ...files.bindings.read(), [provider]: binding });
}

/** Removes these providers' hooks, or all of them. With the last go the script and the records. */
export async function unbind(installation: Installation, only?: Provider[]): Promise<Provider[]> {
  const files = new HookFiles(installation);
  const leaving = boundProviders(files).filter(([provider]) => only?.includes(provider) ?? true);
  for (const [provider, binding] of leaving) {
    await hosts[provider].remove(files, binding);
    files.bindings.write({ ...files.bindings.read(), [provider]: undefined });
  }
  if (boundProviders(files).length === 0) {
    rmSync(files.folder, { recursive: true, force: true, maxRetries: 5 });
    for (const agent of installation.agents()) agent.sessionActivity.remove();
  }
  return leaving.map(([provider]) => provider);
}

export async function hookProblems(installation: Installation): Promise<string[]> {
  const files = new HookFiles(installation);
  const bound = boundProviders(files);
  const problems =
    bound.length > 0 && !files.canRun()
      ? [`The hook's script or its Node is gone. Run: ${installation.commandLine('hooks install')}`]
      : [];
  for (const [provider, binding] of bound) {
    if (binding.agent && !installation.agents().some(({ handle }) => handle === binding.agent)) {
      problems.push(
        `${RUNTIME_LABELS[provider]} sessions belong to @${binding.agent}, who has left this machine.`,
      );
    }
    problems.push(...(await hosts[provider].diagnose(files, binding)));
  }
  return problems;
}
