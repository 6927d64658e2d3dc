// Flip Jungle in words, for the eye and for a screen reader.
import { t } from "../../i18n";
import type {
  Cell,
  FlipEvent,
  FlipMove,
  FlipPly,
  FlipReason,
  FlipRefusal,
  FlipResult,
  FlipTip,
  FlipView,
  FromTo,
} from "../../protocol";
import { settings } from "../../state/overview";
import { otherSide, pieceName } from "../shared/turns/sides";
import { endToMove, sideAt, whoIsAt } from "./seats";

/** The names of the animals at each end of a move. */
function animalsOf({ pieces }: FlipView, move: FromTo | null): [string, string] {
  const on = (cell = ""): string => (pieces[cell] ? t().jungle.animals[pieces[cell].animal] : "");
  return [on(move?.from), on(move?.to)];
}

export function describeCell(view: FlipView, cell: Cell, moveThere?: FlipMove): string {
  const { flip, jungle, cellLabel } = t();
  const piece = view.pieces[cell];
  const vacant = view.faceDown.includes(cell) ? flip.faceDown : jungle.empty;
  return cellLabel([
    ...(piece ? [pieceName(piece), jungle.rank(piece.rank)] : [vacant]),
    ...(settings.peek().markAttacked && view.attacked.includes(cell) ? [jungle.attacked] : []),
    cell,
    ...(moveThere ? [jungle.reachable] : []),
    ...(moveThere?.draws ? [jungle.draws] : []),
  ]);
}

function describePly({ from, to, piece, captured, traded }: Omit<FlipPly, "seat">): string {
  const { flip, jungle, cellLabel } = t();
  if (from === to) return flip.spoken.flipped(from, pieceName(piece));
  const fate = traded ? flip.spoken.trades : jungle.spoken.takes;
  return cellLabel([
    jungle.spoken.moved(pieceName(piece), from, to),
    ...(captured ? [fate(jungle.animals[captured.animal])] : []),
  ]);
}

/** A legal turn that has yet to be played. */
export function describeMove({ pieces, moves }: FlipView, { from, to }: FromTo): string {
  const piece = pieces[from];
  if (!piece) return t().flip.spoken.flip(from);
  const traded = moves.some((move) => move.from === from && move.to === to && move.trade);
  return describePly({ from, to, piece, captured: pieces[to] ?? null, traded });
}

/** What just happened, and whose turn it is now. The result card speaks for an ending. */
export function describeScript(script: FlipEvent[], view: FlipView): string {
  const { spoken, sides } = t().jungle;
  const events = script.flatMap(({ type, ply }) => [
    ...(type === "takeBack" ? [spoken.takenBack] : []),
    describePly(ply),
  ]);
  const after =
    view.turn && !view.result ? [spoken.toMove(sides[view.turn]), drawStatus(view)] : [];
  return t().cellLabel([...events, ...after.flatMap((words) => words ?? [])]);
}

/** A few words for the status line, while a draw is near. */
export function drawStatus({ moves, drawIn }: FlipView): string | null {
  if (moves.some(({ draws }) => draws === "repetition")) return t().jungle.repetitionSoon;
  return drawIn === null ? null : t().jungle.drawIn(drawIn);
}

/** What the players should know of the turn that led from one view to the next, if anything. */
export function newsOf(view: FlipView, before: FlipView): string | null {
  const { flip, jungle } = t();
  if (before.turn === null && view.turn) {
    const end = view.setup.level ? "near" : endToMove(before);
    const side = jungle.sides[sideAt(view, end) ?? view.turn];
    return view.setup.level ? flip.youAre(side) : flip.playerIs(whoIsAt(view, end), side);
  }
  if (view.moves.some(({ draws }) => draws === "repetition")) return jungle.repetitionWarning;
  return view.drawIn !== null && before.drawIn === null ? flip.drawInWarning(view.drawIn) : null;
}

export function explainRefusal(view: FlipView, move: FromTo, refusal: FlipRefusal): string {
  return t().flip.refusals[refusal](...animalsOf(view, move));
}

export function explainEnding({ quietLimit }: FlipView, { winner, ending }: FlipResult): string {
  return t().flip.endings[ending](winner ? t().jungle.sides[otherSide(winner)] : "", quietLimit);
}

/** Between two players it names the one whom it is for, since it may cover their names. */
export function sayTip(view: FlipView, tip: FlipTip): string {
  const words = wordsOfTip(view, tip);
  return view.setup.level ? words : t().flip.tipFor(whoIsAt(view, endToMove(view)), words);
}

function wordsOfTip(view: FlipView, { topic, example }: FlipTip): string {
  const { tips } = t().flip;
  if (topic === "colours") return tips.colours(view.turn ? t().jungle.sides[view.turn] : "");
  return topic === "take" ? tips.take(...animalsOf(view, example)) : tips[topic];
}

export function sayReason(reason: FlipReason): string {
  const { reasons } = t().flip;
  const { animals } = t().jungle;
  switch (reason.kind) {
    case "takes":
    case "threatens":
      return reasons[reason.kind](animals[reason.animal], animals[reason.prey]);
    case "escapes":
      return reasons.escapes(animals[reason.animal], animals[reason.hunter]);
    case "trades":
      return reasons.trades(animals[reason.animal]);
    default:
      return reasons[reason.kind];
  }
}
