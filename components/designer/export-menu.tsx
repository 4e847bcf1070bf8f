import { saveFile } from '@/components/ui/save-file';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { toast } from '@/components/ui/toast';

type ReadSpec = () => Promise<{ name: string }> | { name: string };

async function download(readSpec: ReadSpec, format: 'json' | 'yaml'): Promise<void> {
  const spec = await readSpec();
  const text =
    format === 'json'
      ? `${JSON.stringify(spec, null, 2)}\n`
      : (await import('yaml')).stringify(spec, { lineWidth: 0, aliasDuplicateObjects: false });
  saveFile(`${spec.name}.${format}`, text, `application/${format}`);
}

export function ExportMenu({ readSpec }: { readSpec: ReadSpec }): ReactNode {
  return (
    <Menu
      align="end"
      trigger={
        <Button>
          <Download /> <span className="max-sm:sr-only">Export</span>
        </Button>
      }
    >
      {(['yaml', 'json'] as const).map((format) => (
        <MenuItem
          key={format}
          onSelect={() => download(readSpec, format).catch(({ message }) => toast.error(message))}
        >
          As {format.toUpperCase()}
        </MenuItem>
      ))}
    </Menu>
  );
}
