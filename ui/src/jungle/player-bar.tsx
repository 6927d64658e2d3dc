import type { VNode } from "preact";
import { Picture } from "../components/icon";
import { t } from "../i18n";
import type { JungleView, Side } from "../protocol";
import { nearsRepetition } from "./game";

/** One side's status line: its name, whether it is to move, and what it has taken. */
export function PlayerBar({ view, side }: { view: JungleView; side: Side }): VNode {
  const words = t().jungle;
  const taken = view.captured
    .filter((piece) => piece.side !== side)
    .sort((a, b) => b.rank - a.rank);
  const place = side === "red" ? "below" : view.options.faceToFace ? "turned" : "";
  const status = statusOf(view, side);
  return (
    <div class={`player ${side} ${place}`}>
      <span class="player-mark" />
      <strong>{words.sides[side]}</strong>
      {status && <span class="player-status">{status}</span>}
      {taken.length > 0 && (
        <span
          class="player-taken"
          role="img"
          aria-label={words.taken(taken.map(({ animal }) => words.animals[animal]))}
        >
          {taken.map(({ animal }) => (
            <Picture key={animal} name={animal} />
          ))}
        </span>
      )}
    </div>
  );
}

function statusOf(view: JungleView, side: Side): string | null {
  const words = t().jungle;
  if (view.result?.winner === null) return words.draw;
  if (view.result) return view.result.winner === side ? words.winner : null;
  if (view.turn !== side) return null;
  return nearsRepetition(view) ? words.repetitionSoon : words.yourMove;
}
