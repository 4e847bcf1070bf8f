import type { ComponentProps, ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { Select } from '@/components/ui/select';
import { ROLE_WORDS } from '@/lib/people/roles';
import type { Role } from '@/lib/squads/schemas';

/** Offers the roles that the person may give: their own, and those below it. */
export function RoleSelect({
  onChoose,
  ...props
}: ComponentProps<typeof Select> & { onChoose: (role: Role) => void }): ReactNode {
  const { can } = useSquad();
  return (
    <Select {...props} onChange={(event) => onChoose(event.target.value as Role)}>
      {(Object.keys(ROLE_WORDS) as Role[]).filter(can).map((role) => (
        <option key={role} value={role}>
          {ROLE_WORDS[role].label}
        </option>
      ))}
    </Select>
  );
}
