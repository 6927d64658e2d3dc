import { t } from "../../i18n";
import { distance } from "../../kit/board/cells";
import type {
  Animal,
  Cell,
  FromTo,
  JungleEvent,
  JungleMove,
  JunglePly,
  JungleResult,
  JungleView,
  Opponent,
  Refusal,
} from "../../protocol";
import { overview, settings } from "../../state/overview";
import { jungleGeometry } from "../shared/turns/board";
import { nameOfFriend } from "../shared/turns/link-news";
import { otherSide, pieceName } from "../shared/turns/sides";
import { drawStatus } from "./draws";
import { sayRemark } from "./remarks";

const SQUARES = jungleGeometry();

export function opponentName({ level }: Opponent): string {
  const words = t().ladder;
  return words.the(words.characters[level].name);
}

/** What a screen reader is told of a move that is marked as drawing. */
export function drawNotes({ draws, allowsDraw }: JungleMove): string[] {
  if (draws) return [t().jungle.draws];
  return allowsDraw ? [t().jungle.allowsDraw] : [];
}

type Described = Pick<JungleView, "pieces" | "terrain" | "attacked">;

export function describeCell(view: Described, cell: Cell, moveThere?: JungleMove): string {
  const words = t().jungle;
  const piece = view.pieces[cell];
  const terrain = view.terrain[cell];
  const parts = piece ? [pieceName(piece), words.rank(piece.rank)] : [];
  if (settings.peek().markAttacked && view.attacked.includes(cell)) parts.push(words.attacked);
  if (terrain) {
    const name = words.terrain[terrain.kind];
    parts.push("side" in terrain ? words.owned(words.sides[terrain.side], name) : name);
  }
  if (parts.length === 0) parts.push(words.empty);
  return t().cellLabel([
    ...parts,
    cell,
    ...(moveThere ? [words.reachable, ...drawNotes(moveThere)] : []),
  ]);
}

export function describePly({ piece, from, to, captured, jump }: JunglePly): string {
  const { spoken, animals } = t().jungle;
  const move = (jump ? spoken.jumped : spoken.moved)(pieceName(piece), from, to);
  return t().cellLabel(captured ? [move, spoken.takes(animals[captured.animal])] : [move]);
}

/** A move as the lists write it: "a3–a4", or "a3×a4" for a capture. */
export function writePly({ from, to, captured }: JunglePly): string {
  return `${from}${captured ? "×" : "–"}${to}`;
}

/** A move that has yet to be played. */
export function describeMove({ pieces }: JungleView, { from, to }: FromTo): string {
  const piece = pieces[from];
  const jump = distance(SQUARES.pointOf(from), SQUARES.pointOf(to)) > 1;
  return piece ? describePly({ from, to, piece, captured: pieces[to] ?? null, jump }) : "";
}

/** What just happened, and whose turn it is now. The result card speaks for an ending. */
export function describeScript(script: JungleEvent[], view: JungleView): string {
  const { spoken, sides } = t().jungle;
  const events = script.flatMap(({ type, ply }) => [
    ...(type === "takeBack" ? [spoken.takenBack] : []),
    describePly(ply),
  ]);
  const after = view.result
    ? []
    : [sayRemark(view), spoken.toMove(sides[view.turn]), drawStatus(view)];
  return t().cellLabel([...events, ...after.flatMap((words) => words ?? [])]);
}

export function explainRefusal(
  { opponent, link }: Pick<JungleView, "opponent"> & Partial<Pick<JungleView, "link">>,
  { reason, animal, target }: Refusal,
): string {
  const { refusals, animals } = t().jungle;
  if (reason === "notYourTurn" && link?.stage === "unsent") return t().jungleLink.sendFirst;
  // Whoever touched the computer's piece, or a friend's on their own turn, is the one to move.
  if (reason === "notYourTurn" && (opponent || link?.stage === "yourMove"))
    return refusals.noPiece("", "");
  const name = (animal: Animal | null): string => (animal ? animals[animal] : "");
  return refusals[reason](name(animal), name(target));
}

export function explainEnding(
  { slot, link }: JungleView,
  { winner, ending }: JungleResult,
): string {
  const { endings, noCaptures, sides, youResigned } = t().jungle;
  // A practice game may have come with its resignation, by either side.
  if (slot === "computer" && ending === "resigned") return youResigned;
  if (link && ending === "resigned")
    return winner === link.side ? endings.resigned("", nameOfFriend(link)) : youResigned;
  if (ending === "noCaptures") return noCaptures(overview.peek().limits.jungleQuietMoves);
  return winner
    ? endings[ending](sides[winner], sides[otherSide(winner)])
    : endings[ending]("", "");
}
