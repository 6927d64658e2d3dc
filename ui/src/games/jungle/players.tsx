import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Acting } from "../../kit/actor/acting";
import { Picture } from "../../kit/components/icon";
import { Speaker } from "../../kit/components/speaker";
import type { JungleView, Opponent, Side } from "../../protocol";
import { RIVALS } from "../shared/cast/cast";
import { SeatLabel } from "../shared/turns/seating";
import { BareAnimal } from "../shared/turns/token";
import { isFaceToFace } from "./board";
import { drawStatus } from "./draws";
import { moodOf } from "./mood";
import { sayRemark } from "./remarks";
import { SEATS } from "./seats";
import { opponentName } from "./speech";

interface BarProps {
  view: JungleView;
  side: Side;
  /** Whether it stands under the board. */
  below?: boolean;
}

/** A person's status line: their name, whether they are to move, and what they have taken. */
export function PlayerBar({ view, side, below }: BarProps): VNode {
  const words = t().jungle;
  const place = below ? "below" : isFaceToFace(view) ? "turned" : "";
  return (
    <div class={`player ${side} ${place}`}>
      <span class="player-name">
        <span class="player-mark" />
        <SeatLabel
          game={view}
          seat={SEATS[side]}
          otherwise={view.opponent || view.link ? words.you : words.sides[side]}
        />
        <Status view={view} side={side} />
      </span>
      {!view.puzzle && <Taken view={view} side={side} />}
    </div>
  );
}

interface RivalProps {
  view: JungleView;
  opponent: Opponent;
  acting?: Acting;
}

/** The computer, as the character that the player chose. */
export function Rival({ view, opponent, acting }: RivalProps): VNode {
  const { level, side } = opponent;
  const heading = (
    <>
      {opponentName(opponent)}
      {view.crown === "atStake" && (
        <span
          class="rival-crown"
          role="img"
          aria-label={t().ladder.crownAtStake}
          title={t().ladder.crownRule}
        >
          <Picture name="crown" />
        </span>
      )}
      <Status view={view} side={side} />
      <Taken view={view} side={side} />
    </>
  );
  return (
    <div class={`rival ${side}`}>
      <Speaker figure={RIVALS[level]} acting={acting} mood={moodOf(view)} heading={heading}>
        {sayRemark(view) ?? t().ladder.characters[level].style}
      </Speaker>
    </div>
  );
}

export function Taken({ view, side }: { view: JungleView; side: Side }): VNode | null {
  const words = t().jungle;
  const taken = view.captured
    .filter((piece) => piece.side !== side)
    .sort((a, b) => b.rank - a.rank);
  if (taken.length === 0) return null;
  const label = words.taken(taken.map(({ animal }) => words.animals[animal]));
  return (
    <span class="player-taken" role="img" aria-label={label}>
      {taken.map(({ animal }) => (
        <BareAnimal key={animal} animal={animal} />
      ))}
    </span>
  );
}

export function Status({ view, side }: { view: JungleView; side: Side }): VNode | null {
  const status = statusOf(view, side);
  return status ? <span class="player-status">{status}</span> : null;
}

function statusOf(view: JungleView, side: Side): string | null {
  const words = t().jungle;
  if (view.link?.stage === "unsent") return side === view.link.side ? t().jungleLink.notSent : null;
  if (view.result?.winner === null) return words.draw;
  if (view.result) return view.result.winner === side ? words.winner : null;
  if (view.isOver) return null;
  if (view.turn !== side) return view.awaitsComputer ? drawStatus(view) : null;
  if (view.awaitsComputer) return words.thinking;
  if (view.link && side !== view.link.side)
    return view.link.isInvitation ? null : t().jungleLink.toMove;
  return drawStatus(view) ?? words.yourMove;
}
