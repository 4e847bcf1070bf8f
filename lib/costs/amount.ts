const AMOUNT = /^\$?\s*([1-9]\d{0,2}(?:[,\s]\d{3})+(?:\.\d+)?|\d*\.?\d+)\s*([kmb]?)$/;
const POWERS: Record<string, number> = { '': 0, k: 3, m: 6, b: 9 };

/** Reads "20,000,000", "20M" or "$2.50". Nothing is null; what is unclear, such as "2,50", is NaN. */
export function parseAmount(typed: string): number | null {
  if (!typed.trim()) return null;
  const [, digits, unit = ''] = AMOUNT.exec(typed.trim().toLowerCase()) ?? [];
  return digits ? Number(`${digits.replace(/[,\s]/g, '')}e${POWERS[unit]}`) : NaN;
}
