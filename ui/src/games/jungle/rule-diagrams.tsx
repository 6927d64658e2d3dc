import type { VNode } from "preact";
import type { Jumps } from "../../protocol";
import { type Arrow, Diagram, type Scene } from "./diagram";

/** One river, with a lion and a tiger on its side and on its end. */
const RIVER = [". . . .", ".L ~ ~ .", ".T ~ ~ .", ". ~ ~ .", ". .L .T ."];

export function JumpsDiagram({ jumps }: { jumps: Jumps }): VNode {
  const lengthwise = (column: number, allowed: boolean): Arrow => ({
    from: [column, 4],
    to: [column, allowed ? 0 : 2],
    refused: !allowed,
  });
  const arrows: Arrow[] = [
    { from: [0, 1], to: [3, 1] },
    { from: [0, 2], to: [3, 2] },
    lengthwise(1, jumps !== "sideways"),
    lengthwise(2, jumps === "both"),
  ];
  return <Diagram rows={RIVER} arrows={arrows} />;
}

export const HOUSE_RULES = ["elephantTakesRat", "ratsCrossBank", "dogBeatsWolf"] as const;

type HouseRule = (typeof HOUSE_RULES)[number];

/** The capture that each rule allows. */
const CAPTURES: Record<HouseRule, string[]> = {
  elephantTakesRat: [".E .r"],
  ratsCrossBank: [".R ~r", ". ~"],
  dogBeatsWolf: [".D .w"],
};

export function HouseRuleDiagram({ rule }: { rule: HouseRule }): VNode {
  const scene: Scene = { rows: CAPTURES[rule], arrows: [{ from: [0, 0], to: [1, 0] }] };
  return (
    <span class="capture-diagram">
      <Diagram {...scene} />
    </span>
  );
}
