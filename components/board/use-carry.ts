import { useEffect, useEffectEvent, useState } from 'react';
import { stepFrom, type Carried } from '@/lib/board/carrying';
import type { Columns, Place } from '@/lib/board/columns';

/** A card that has been picked up, and where it would land. */
export type Carry = { card: Carried; place: Place; by: 'pointer' | 'keyboard' };

/**
 * The carried card. Keys move it by position in the data, not by pixels, so that it can reach
 * cards that are scrolled out of the page.
 */
export function useCarry(
  columns: Columns,
  onDrop: (carry: Carry) => void,
): [Carry | undefined, (carry: Carry | undefined) => void] {
  const [carry, setCarry] = useState<Carry>();

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!carry || !/^(Arrow.*| |Enter|Escape|Tab)$/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key.startsWith('Arrow')) {
      setCarry({ ...carry, place: stepFrom(columns, carry.card, carry.place, event.key) });
    } else if (!event.repeat) {
      setCarry(undefined);
      if (event.key === ' ' || event.key === 'Enter') onDrop(carry);
    }
  });

  const byKeyboard = carry?.by === 'keyboard';
  useEffect(() => {
    if (!byKeyboard) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', (event) => onKey(event), options);
    addEventListener('pointerdown', () => setCarry(undefined), options);
    return () => listening.abort();
  }, [byKeyboard]);

  return [carry, setCarry];
}
