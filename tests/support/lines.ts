import { USUAL_RULES } from "./lab.ts";

export async function studyOfPosition(lab, position) {
  const source = { kind: "position", options: USUAL_RULES, position };
  return (await lab.ask({ type: "start", spec: { kind: "study", source } })).view;
}

/** Waits until the analysis board's lines have stopped deepening. */
export function linesSettled({ page }) {
  return page.locator(".lines-card[data-settled=true]").waitFor({ timeout: 60_000 });
}
