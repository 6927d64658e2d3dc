// Figures are printed as the rows of a Markdown table, ready for docs/performance.md.

export const atLeast = (limit) => ({ text: `≥ ${limit}`, isMet: (value) => value >= limit });
export const atMost = (limit) => ({ text: `≤ ${limit}`, isMet: (value) => value <= limit });
export const under = (limit) => ({ text: `< ${limit}`, isMet: (value) => value < limit });

export const rounded = (value) =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export function printHeading() {
  console.log("| Figure | Measured | Target |\n|---|---|---|");
}

/** Prints a figure, beside its target if it has one. A miss makes the run fail at its end. */
export function report(figure, value, unit, target = null) {
  const missed = target && !target.isMet(value);
  const measured = `${rounded(value)} ${unit}`.trim() + (missed ? ", **missed**" : "");
  console.log(`| ${figure} | ${measured} | ${target?.text ?? ""} |`);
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
