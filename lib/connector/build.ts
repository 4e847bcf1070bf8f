import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';
import { mkdir } from 'node:fs/promises';
import manifest from '../../package.json' with { type: 'json' };

const root = join(import.meta.dirname, '..', '..');

function readSkill(name: string): Record<string, string> {
  const folder = join(root, 'skills', name);
  const files = readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]);
  return Object.fromEntries(files);
}

const skills = readdirSync(join(root, 'skills'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => [name, readSkill(name)]);

const settings = {
  absWorkingDir: root,
  bundle: true,
  write: false,
  platform: 'node',
  format: 'esm',
  target: 'node20',
} as const;

const library = await build({
  ...settings,
  entryPoints: ['lib/connector/runtimes/acp/sdk.ts'],
  minify: true,
});
const acp = Buffer.concat(library.outputFiles.map((file) => file.contents)).toString('base64');

const plugin = await build({
  ...settings,
  entryPoints: ['lib/connector/hooks/openclaw-plugin.ts'],
});
const openclawPlugin = plugin.outputFiles.map((file) => file.text).join('');

const { outputFiles } = await build({
  ...settings,
  entryPoints: ['lib/connector/main.ts'],
  define: {
    BUNDLE: JSON.stringify({
      version: manifest.version,
      openclawPlugin,
      acp,
      skills: Object.fromEntries(skills),
    }),
  },
  // The bundled CommonJS libraries expect `require` and `__filename`.
  banner: {
    js: `// The Mission Control connector. Run it with --help.
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url), __filename = import.meta.url;`,
  },
});

await mkdir(join(root, 'dist'), { recursive: true });
await writeFileAtomic(join(root, 'dist', 'connector.mjs'), outputFiles.map((f) => f.text).join(''));
