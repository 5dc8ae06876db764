export const PUZZLE_BANK: { length: number; codes: string[] }[] = [];
