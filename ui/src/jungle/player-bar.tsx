import type { VNode } from "preact";
import { Picture } from "../components/icon";
import { t } from "../i18n";
import type { JungleView, Side } from "../protocol";
import { isFaceToFace, nearSide } from "./board";
import { nearsRepetition } from "./game";
import { opponentName } from "./speech";

/** One side's status line: its name, whether it is to move, and what it has taken. */
export function PlayerBar({ view, side }: { view: JungleView; side: Side }): VNode {
  const words = t().jungle;
  const taken = view.captured
    .filter((piece) => piece.side !== side)
    .sort((a, b) => b.rank - a.rank);
  const place = side === nearSide(view) ? "below" : isFaceToFace(view) ? "far turned" : "far";
  const note = noteOn(view, side);
  const status = statusOf(view, side);
  return (
    <div class={`player ${side} ${place}`}>
      <span class="player-mark" />
      <strong>{nameOf(view, side)}</strong>
      {status ? (
        <span class="player-status">{status}</span>
      ) : (
        note && <span class="player-note">{note}</span>
      )}
      {taken.length > 0 && !view.puzzle && (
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

function nameOf({ opponent, puzzle }: JungleView, side: Side): string {
  const words = t().jungle;
  if (!opponent || (puzzle && opponent.side === side)) return words.sides[side];
  return opponent.side === side ? words.computer : words.you;
}

/** What the computer's bar says while it is not thinking. */
function noteOn({ opponent, puzzle, options }: JungleView, side: Side): string | null {
  if (opponent?.side !== side) return null;
  return puzzle ? t().puzzles.jumps[options.jumps] : opponentName(opponent);
}

function statusOf(view: JungleView, side: Side): string | null {
  const words = t().jungle;
  if (view.result?.winner === null) return words.draw;
  if (view.result) return view.result.winner === side ? words.winner : null;
  if (view.turn !== side) return null;
  if (view.awaitsComputer) return words.thinking;
  if (view.puzzle) return t().puzzles.winIn(view.puzzle.movesLeft);
  return nearsRepetition(view) ? words.repetitionSoon : words.yourMove;
}
