// Both languages group digits in threes with commas.
const NUMBERS = new Intl.NumberFormat("en");

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

/** An English count: "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
