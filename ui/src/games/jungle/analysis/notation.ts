// A study's tree in the order that it is read, and its moves in words.
import { t } from "../../../i18n";
import type { StudyOrigin, StudyState } from "../../../protocol";
import { movesIn } from "../move-numbers";
import { describePly } from "../speech";

export const START = 0;

/** Moves of one line that follow each other with no branch between them. */
export interface Run {
  /** 0 on the main line, 1 in its branches, and so on. */
  depth: number;
  /** False if it carries on a line that branches have interrupted. */
  isBranch: boolean;
  /** The plies before its first move. */
  after: number;
  nodes: number[];
}

/** As in chess, branches come straight after the move whose place they take. */
export function runsOf({ nodes }: StudyState): Run[] {
  const runs: Run[] = [];
  const waiting = [{ from: START, run: { depth: 0, isBranch: false, after: 0, nodes: [] } as Run }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { run } = next;
    let [main, ...others] = nodes[next.from]?.children ?? [];
    while (main !== undefined && others.length === 0) {
      run.nodes.push(main);
      [main, ...others] = nodes[main]?.children ?? [];
    }
    if (main !== undefined) {
      const after = run.after + run.nodes.length;
      run.nodes.push(main);
      waiting.push({ from: main, run: { ...run, isBranch: false, after: after + 1, nodes: [] } });
      for (const from of others.reverse())
        waiting.push({ from, run: { depth: run.depth + 1, isBranch: true, after, nodes: [from] } });
    }
    if (run.nodes.length > 0) runs.push(run);
  }
  return runs;
}

/** The moves from the start to the current node. */
export function lineTo({ nodes, current }: StudyState): number[] {
  const line: number[] = [];
  for (let node = current; node !== START; node = nodes[node]?.parent ?? START) line.push(node);
  return line.reverse();
}

/** All the moves that have been tried in the place of this one, which is among them. */
export function alternativesTo({ nodes }: StudyState, node: number): number[] {
  const parent = nodes[node]?.parent ?? null;
  return parent === null ? [node] : (nodes[parent]?.children ?? []);
}

export function isOnMainLine(study: StudyState): boolean {
  return lineTo(study).every((node) => alternativesTo(study, node)[0] === node);
}

/** What a screen reader is told of the node that is this many plies from the start. */
export function describeNode(study: StudyState, node: number, plies: number): string {
  const ply = study.nodes[node]?.ply;
  if (!ply) return t().study.start;
  const all = alternativesTo(study, node);
  const which = all.length > 1 ? [t().study.choice(all.indexOf(node) + 1, all.length)] : [];
  return t().cellLabel([t().review.move(movesIn(plies)), describePly(ply), ...which]);
}

export function titleOf({ name, origin }: { name: string; origin: StudyOrigin }): string {
  return name || t().study.origins[origin];
}
