export const LONGEST_BRIEF = 20_000;
