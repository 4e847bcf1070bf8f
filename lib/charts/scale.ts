/** The least round number that holds `largest`, and whose half is round too. Never 0. */
export function axisTop(largest: number, wholeNumbers = false): number {
  if (largest <= (wholeNumbers ? 2 : 0)) return wholeNumbers ? 2 : 1;
  const magnitude = 10 ** Math.floor(Math.log10(largest));
  return magnitude * ([1, 2, 4, 6, 8].find((step) => step * magnitude >= largest) ?? 10);
}
