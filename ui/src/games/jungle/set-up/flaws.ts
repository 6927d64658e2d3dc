import { t } from "../../../i18n";
import type { JungleDraft, JungleFlaw } from "../../../protocol";
import { otherSide } from "../../shared/turns/sides";

/** A sentence for each thing that Rust has found wrong. */
export function sayFlaws(judged: JungleDraft): string[] {
  return judged.flaws.map((flaw) => sayFlaw(flaw, judged));
}

function sayFlaw({ cause, cells: [cell = ""] }: JungleFlaw, { pieces }: JungleDraft): string {
  const { flaws: words } = t().setUp;
  const { sides, animals } = t().jungle;
  const { side = "red", animal = "rat" } = pieces[cell] ?? {};
  switch (cause.kind) {
    case "inRiver":
    case "inOwnDen":
      return words[cause.kind](sides[side], animals[animal], cell);
    case "denEntered":
      return words.denEntered(sides[side], sides[otherSide(side)]);
    case "noAnimals":
    case "noMoves":
      return words[cause.kind](sides[cause.side]);
    case "bothDensEntered":
    case "empty":
      return words[cause.kind];
  }
}
