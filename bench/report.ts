export const atLeast = (limit) => ({ text: `≥ ${limit}`, isMet: (value) => value >= limit });
export const atMost = (limit) => ({ text: `≤ ${limit}`, isMet: (value) => value <= limit });
export const under = (limit) => ({ text: `< ${limit}`, isMet: (value) => value < limit });

/** Prints a figure, beside its target if it has one. A miss makes the run fail at its end. */
export function report(figure, value, unit, target = null) {
  const shown = value.toLocaleString("en", { maximumSignificantDigits: 3 });
  const missed = target && !target.isMet(value);
  const verdict = target ? `${target.text.padEnd(8)}${missed ? "MISSED" : "met"}` : "";
  console.log(`  ${figure.padEnd(58)}${shown.padStart(7)} ${unit.padEnd(12)}${verdict}`.trimEnd());
  if (missed) process.exitCode = 1;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function percentile(values, percent) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  return [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export async function repeat(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return values;
}
