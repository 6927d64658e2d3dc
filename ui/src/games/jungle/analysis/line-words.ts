// The engine's lines in words.
import { formatPercent, t } from "../../../i18n";
import type { JungleLine, JungleLines, Side } from "../../../protocol";
import { otherSide, pieceName } from "../../shared/turns/sides";
import { describePly } from "../speech";

export function sayDeed({ deed }: JungleLine): string {
  const named = "theirs" in deed ? deed.theirs : "ours" in deed ? deed.ours : null;
  return t().lines.deeds[deed.code](named ? t().jungle.animals[named] : "");
}

/** What is forced, or null. */
export function sayForced({ forced }: JungleLine): string | null {
  if (!forced) return null;
  const words = t().lines.forced;
  return forced.result === "draw" ? words.draw : words[forced.result](forced.moves);
}

/** All of a line, for a screen reader. */
export function describeLine(line: JungleLine): string {
  const chances = t().lines.chances(formatPercent(line.win), formatPercent(line.draw));
  return t().cellLabel([describePly(line.ply), sayForced(line) ?? chances, sayDeed(line)]);
}

/** Each side's chance of winning after the best move, in percent. */
export function sharesOf({ turn }: JungleLines, { win, loss }: JungleLine): Record<Side, number> {
  return turn === "red" ? { red: win, blue: loss } : { red: loss, blue: win };
}

/** Who is ahead. */
export function describeLead(lines: JungleLines): string {
  const { lines: words, review, jungle } = t();
  const [best] = lines.best;
  if (!best) return "";
  const { forced } = best;
  if (forced?.result === "draw") return words.drawn;
  if (forced) {
    const winner = forced.result === "win" ? lines.turn : otherSide(lines.turn);
    return review.forcedWin(jungle.sides[winner], forced.moves);
  }
  const { red, blue } = sharesOf(lines, best);
  return words.lead(formatPercent(red), formatPercent(best.draw), formatPercent(blue));
}

export function describeThreats({ threats }: JungleLines): string {
  const { lines: words, jungle } = t();
  const told = threats.map(({ piece, captured, to }) =>
    captured
      ? words.threatensToTake(pieceName(piece), jungle.animals[captured.animal], to)
      : words.threatensToEnter(pieceName(piece)),
  );
  return told.length > 0 ? told.join(" ") : words.noThreats;
}
