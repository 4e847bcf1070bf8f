'use client';

import { LogOut, Monitor, Moon, Sun, UserRound } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Avatar } from '@/components/agents/avatar';
import { signOut } from '@/components/auth/sign-out';
import { useSquad } from '@/components/data/use-squad';
import {
  Menu,
  MenuItem,
  MenuLabel,
  MenuRadioGroup,
  MenuRadioItem,
  MenuSeparator,
} from '@/components/ui/menu';
import { chooseTheme, currentTheme } from './theme';

const themes = [
  { value: 'system', label: 'System theme', icon: Monitor },
  { value: 'light', label: 'Light', icon: Sun },
  { value: 'dark', label: 'Dark', icon: Moon },
];

export function AccountMenu({ email }: { email: string }): ReactNode {
  const { me } = useSquad();
  const router = useRouter();
  return (
    <Menu
      side="top"
      className="w-60"
      trigger={
        <button
          type="button"
          className="flex h-9 shrink-0 items-center gap-2 rounded-md px-1.5 text-left transition-colors hover:bg-hover aria-expanded:bg-selected"
        >
          <Avatar kind="person" handle={me.handle} name={me.name} size={20} />
          <span className="flex-1 truncate font-medium">{me.name}</span>
          <span className="text-xs text-muted capitalize">{me.role}</span>
          <span className="sr-only">account menu</span>
        </button>
      }
    >
      <MenuLabel>{email}</MenuLabel>
      <ThemeItems />
      <MenuSeparator />
      <MenuItem onSelect={() => router.push('/account')}>
        <UserRound /> Your account
      </MenuItem>
      <MenuItem onSelect={signOut}>
        <LogOut /> Sign out
      </MenuItem>
    </Menu>
  );
}

function ThemeItems(): ReactNode {
  return (
    <MenuRadioGroup value={currentTheme()} onValueChange={chooseTheme}>
      {themes.map(({ value, label, icon: Icon }) => (
        <MenuRadioItem key={value} value={value}>
          <Icon className="text-subtle" /> {label}
        </MenuRadioItem>
      ))}
    </MenuRadioGroup>
  );
}
