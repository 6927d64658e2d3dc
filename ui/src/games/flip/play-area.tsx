import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import type { Acting } from "../../kit/actor/acting";
import { GameLayout } from "../../kit/components/game-layout";
import { Picture } from "../../kit/components/icon";
import { Speaker } from "../../kit/components/speaker";
import type { FlipLevel, FlipView } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { RIVALS } from "../shared/cast/cast";
import { Adviser } from "../shared/turns/adviser";
import { SeatLabel, useSeating } from "../shared/turns/seating";
import { PeckingOrder } from "../shared/wordless/pecking-order";
import { OwnSeat } from "../shared/wordless/seat";
import { moodOf } from "./mood";
import { type End, endToMove, isAcross, nameAt, SEATS, sideAt } from "./seats";
import { drawStatus } from "./speech";
import { Tray } from "./tray";

interface Props
  extends Pick<ComponentProps<typeof GameLayout>, "board" | "onRules" | "legalMoves"> {
  view: FlipView;
  /** A game from the history has none. */
  rival?: Acting;
  /** A tip or a hint, above the board. */
  speaker?: ComponentChildren;
  /** The buttons under the board. */
  children: ComponentChildren;
}

/** The board between its two players, with the animals that are still hidden. */
export function PlayArea({ view, rival, speaker, children, ...layout }: Props): VNode {
  useTune("jungle");
  useSeating(view);
  const { level } = view.setup;
  const isLittle = isLittleOne.value;
  return (
    <GameLayout title={t().modes.flip} {...layout}>
      <div class={`table-head${level ? "" : " for-two"}${speaker ? " flip-advice" : ""}`}>
        {speaker && <Adviser across={isAcross(view)}>{speaker}</Adviser>}
        {level ? (
          !speaker && <Rival view={view} level={level} acting={rival} />
        ) : (
          <PlayerBar view={view} end="far" />
        )}
      </div>
      {isLittle && level ? <LittleSeat view={view} /> : <PlayerBar view={view} end="near" />}
      {isLittle ? <PeckingOrder /> : <Tray view={view} />}
      <div class="actions tools below table-tools">{children}</div>
    </GameLayout>
  );
}

function PlayerBar({ view, end }: { view: FlipView; end: End }): VNode {
  const place = end === "near" ? "below" : view.setup.faceToFace ? "turned" : "";
  return (
    <div class={`player ${place}`}>
      <span class="player-name">
        <Player view={view} end={end} />
      </span>
    </div>
  );
}

function LittleSeat({ view }: { view: FlipView }): VNode {
  const side = sideAt(view, "near");
  const gone = view.history.flatMap(({ piece, captured, traded }) =>
    captured ? [captured, ...(traded ? [piece] : [])] : [],
  );
  const taken = gone.filter((piece) => piece.side !== side);
  return <OwnSeat side={side} isToMove={view.moves.length > 0} taken={taken} />;
}

function Rival({
  view,
  level,
  acting,
}: {
  view: FlipView;
  level: FlipLevel;
  acting?: Acting;
}): VNode {
  return (
    <div class="rival">
      <Speaker
        figure={RIVALS[level]}
        acting={acting}
        mood={moodOf(view)}
        heading={<Player view={view} end="far" />}
      >
        {t().flip.levels[level].style}
      </Speaker>
    </div>
  );
}

/** A player's colour, their name, and whether they are to move. */
function Player({ view, end }: { view: FlipView; end: End }): VNode {
  const side = sideAt(view, end);
  const status = statusOf(view, end);
  return (
    <>
      {side ? (
        <span class={`player-mark ${side}`} role="img" aria-label={t().jungle.sides[side]} />
      ) : (
        <Picture name="flip-back" />
      )}
      <SeatLabel game={view} seat={SEATS[end]} otherwise={nameAt(view.setup, end)} />
      {status && <span class="player-status">{status}</span>}
    </>
  );
}

function statusOf(view: FlipView, end: End): string | null {
  const words = t().jungle;
  if (view.result?.winner === null) return words.draw;
  if (view.result) return view.result.winner === sideAt(view, end) ? words.winner : null;
  if (endToMove(view) !== end) return null;
  return view.awaitsComputer ? words.thinking : (drawStatus(view) ?? t().flip.yourTurn);
}
