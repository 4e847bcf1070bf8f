import { Maximize2, Minimize2, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { IconButton } from '@/components/ui/icon-button';
import { PageHeader } from '@/components/ui/page';
import { Popover } from '@/components/ui/popover';
import { Segmented } from '@/components/ui/segmented';
import { Select } from '@/components/ui/select';
import { Switch } from '@/components/ui/switch';
import { MARKS } from '@/lib/office/art/marks';
import type { Manner } from '@/lib/office/crowd';
import type { Room } from '@/lib/office/floor/rooms';
import type { Mark } from '@/lib/office/occupant';
import { PixelImage } from './pixel-image';
import type { FullScreen } from './use-full-screen';

const VIEWS = [
  { value: '', label: 'Live' },
  { value: 'replay', label: 'Replay' },
  { value: 'list', label: 'List' },
  { value: 'edit', label: 'Edit' },
];

const CHOICES: [keyof Manner, string, string][] = [
  ['strict', 'Strict mode', 'At the desk while working, and in the lounge otherwise.'],
  ['still', 'Reduce motion', 'Nobody walks, and nothing moves.'],
];

const MEANINGS: [Mark, string][] = [
  ['waiting', 'Waiting'],
  ['approval', 'Needs approval'],
  ['failed', 'Its last run failed'],
  ['stale', 'Stale or not connected'],
  ['paused', 'Paused'],
];

interface OfficeHeaderProps {
  view: string;
  setView: (view: string) => void;
  rooms: Room[];
  roomId: string;
  setRoomId: (id: string) => void;
  manner: Manner;
  setManner: (change: Partial<Manner>) => void;
  fullScreen: FullScreen;
}

function Options({
  manner,
  setManner,
}: Pick<OfficeHeaderProps, 'manner' | 'setManner'>): ReactNode {
  return (
    <Popover
      label="Options and key"
      align="end"
      className="flex w-72 flex-col gap-3 p-3"
      trigger={
        <IconButton label="Options and key">
          <SlidersHorizontal />
        </IconButton>
      }
    >
      {CHOICES.map(([choice, label, description]) => (
        <label key={choice} className="flex items-start justify-between gap-4">
          <span>
            <span className="block font-medium">{label}</span>
            <span className="block text-xs text-muted">{description}</span>
          </span>
          <Switch
            aria-label={label}
            checked={manner[choice]}
            onCheckedChange={(on) => setManner({ [choice]: on })}
          />
        </label>
      ))}
      <ul className="flex flex-col gap-1 border-t pt-3">
        {MEANINGS.map(([mark, meaning]) => (
          <li key={mark} className="flex items-center gap-2">
            <PixelImage picture={MARKS[mark]} /> {meaning}
          </li>
        ))}
      </ul>
      <p className="text-xs text-muted">
        A lit desk means a fresh report of work. A name plate shows today’s tokens and cost. Dotted
        lines are the last hour’s hand-offs. Coffee and small talk are only play.
      </p>
    </Popover>
  );
}

export function OfficeHeader({
  view,
  setView,
  rooms,
  roomId,
  setRoomId,
  fullScreen,
  ...options
}: OfficeHeaderProps): ReactNode {
  const { can } = useSquad();
  return (
    <PageHeader
      title="Office"
      actions={
        <>
          {view !== 'list' && (
            <Select
              aria-label="Zoom to"
              className="w-40"
              value={roomId}
              onChange={(event) => setRoomId(event.target.value)}
            >
              <option value="">Whole floor</option>
              {rooms
                .toSorted(
                  (one, other) =>
                    Number(one.members.length === 0) - Number(other.members.length === 0),
                )
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
            </Select>
          )}
          <Options {...options} />
          <IconButton
            label={fullScreen.on ? 'Leave full screen' : 'Full screen'}
            onClick={fullScreen.toggle}
          >
            {fullScreen.on ? <Minimize2 /> : <Maximize2 />}
          </IconButton>
        </>
      }
    >
      <Segmented
        label="View"
        value={view}
        onChange={setView}
        options={VIEWS.filter(({ value }) => value !== 'edit' || can('member'))}
      />
    </PageHeader>
  );
}
