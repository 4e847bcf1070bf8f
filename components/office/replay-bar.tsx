import { Pause, Play, SkipForward } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useSquad } from '@/components/data/use-squad';
import { Badge } from '@/components/ui/badge';
import { IconButton } from '@/components/ui/icon-button';
import { QueryState } from '@/components/ui/query-state';
import { Select } from '@/components/ui/select';
import type { Recording } from '@/lib/office/schemas';
import { SPEEDS, type Replay } from './use-replay';

const BARS = 96;

function Controls({ replay, recording }: { replay: Replay; recording: Recording }): ReactNode {
  const { from, to, time, playing } = replay;
  const timeZone = useSquad().squad.timezone;
  const times = useMemo(
    () => recording.activity.map(({ created_at }) => Date.parse(created_at)),
    [recording],
  );
  const bars = useMemo(() => {
    const groups = Map.groupBy(times, (when) =>
      Math.floor(((when - from) / (to - from + 1)) * BARS),
    );
    return Array.from({ length: BARS }, (_, bar) => Math.sqrt(groups.get(bar)?.length ?? 0));
  }, [times, from, to]);
  const next = times.find((when) => when > time);
  const clock = new Date(time).toLocaleString('en-GB', {
    timeZone,
    weekday: 'short',
    hour: '2-digit',
    minute: '2-digit',
    second: '2-digit',
  });
  return (
    <div className="flex flex-wrap items-center gap-x-2 px-3 py-1.5">
      <IconButton label={playing ? 'Pause' : 'Play'} onClick={() => replay.setPlaying(!playing)}>
        {playing ? <Pause /> : <Play />}
      </IconButton>
      <IconButton
        label="Skip to the next event"
        disabled={!next}
        onClick={() => replay.seek(next ?? to)}
      >
        <SkipForward />
      </IconButton>
      <Badge tone="review">{clock}</Badge>
      <div className="relative order-last h-8 min-w-0 grow basis-full md:order-none md:mx-2 md:basis-0">
        <div aria-hidden className="absolute inset-x-2 top-0 flex h-3.5 items-end gap-px">
          {bars.map((height, bar) => (
            <span
              key={bar}
              className="flex-1 rounded-t-xs bg-review/60"
              style={{ height: `${(height / Math.max(1, ...bars)) * 100}%` }}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={clock}
          min={0}
          max={1440}
          value={Math.round(((time - from) / (to - from)) * 1440)}
          onChange={(event) =>
            replay.seek(from + ((to - from) * event.target.valueAsNumber) / 1440)
          }
          className="absolute inset-x-0 bottom-0 h-5 w-full cursor-pointer accent-review"
        />
      </div>
      <Select
        aria-label="Speed"
        className="ml-auto w-24"
        value={replay.speed}
        onChange={(event) => replay.setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </Select>
    </div>
  );
}

export function ReplayBar({ replay }: { replay: Replay }): ReactNode {
  return (
    <section
      aria-label="Replay"
      className="shrink-0 bg-surface max-md:border-t md:absolute md:right-12 md:bottom-2 md:left-2 md:z-20 md:rounded-xl md:border md:shadow-overlay"
    >
      <QueryState
        query={replay.query}
        skeleton={<p className="px-4 py-3 text-muted">Fetching the last 24 hours…</p>}
      >
        {(recording) => <Controls replay={replay} recording={recording} />}
      </QueryState>
    </section>
  );
}
