import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button';

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return <Button variant="ghost" square aria-label={label} title={label} {...props} />;
}
