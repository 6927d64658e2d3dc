import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { flushStyle } from "../../../kit/board/dom";
import { useMediaQuery } from "../../../kit/components/use-media-query";
import { lettersIn } from "../../../kit/letters";
import { Companion, moodAt } from "./companion";
import type { Match3Game } from "./game";
import type { Praise, Words } from "./praise";
import type { TileView } from "./script";
import { type Room, useRoom } from "./use-room";

/** Where the panel stands tall, with a place for the companion on top. */
const TALL_PANEL = "(min-aspect-ratio: 6 / 5) and (min-height: 620px)";

interface Props {
  game: Match3Game<TileView>;
  class: string;
  /** Nothing is left to worry about. */
  safe?: boolean;
  /** Stands between the card and the board. */
  foe?: ComponentChildren;
  children: ComponentChildren;
}

/** The card of figures over a match-3 board, with the companion, and room for praise. */
export function Panel({ game, class: className, safe, foe, children }: Props): VNode {
  const room = useRoom(game, !useMediaQuery(TALL_PANEL));
  const companion = <Companion game={game} mood={moodAt(game.shown.value, safe)} />;
  return (
    <>
      <div
        class={`hud panel card ${className}${foe ? "" : " tall"}${room.perch ? " unattended" : ""}`}
      >
        {children}
        {!room.perch && companion}
      </div>
      {foe}
      <PraiseRoom praise={game.praise} room={room}>
        {companion}
      </PraiseRoom>
    </>
  );
}

interface RoomProps {
  praise: Praise;
  room: Room;
  /** The companion, which is shown if the room has a perch for it. */
  children: ComponentChildren;
}

export function PraiseRoom({ praise, room, children }: RoomProps): VNode {
  const { element, width, isCramped, perch } = room;
  const measures = perch && {
    "--room-width": `${width}px`,
    "--perch": `${perch.size}px`,
    "--perch-inset": `${perch.inset}px`,
  };
  // The move's own announcement says the same.
  return (
    <div
      class={isCramped ? "praise-room cramped" : "praise-room"}
      style={measures ?? undefined}
      ref={element}
      aria-hidden="true"
    >
      {perch && children}
      <div class="praise-stage">
        <PraiseText class="praise" said={praise.words} />
        <PraiseText class="chain" said={praise.chain} />
      </div>
    </div>
  );
}

/** One element says it all, since WebKit never frees those that have come and gone here. */
function PraiseText({
  class: className,
  said,
}: {
  class: string;
  said: Signal<Words | null>;
}): VNode {
  const element = useRef<HTMLParagraphElement>(null);
  const words = said.value;
  useLayoutEffect(() => {
    const paragraph = element.current;
    if (!paragraph || !words) return;
    paragraph.style.animationName = "none";
    flushStyle(paragraph);
    paragraph.style.animationName = "";
  }, [words]);
  if (!words) return <p ref={element} hidden />;
  const lines = words.text.split("\n");
  const letters = Math.max(...lines.map(lettersIn));
  const end = (): void => {
    if (said.peek() === words) said.value = null;
  };
  return (
    <p
      ref={element}
      class={className}
      data-grade={words.grade}
      style={{ "--letters": letters, "--lines": lines.length }}
      onAnimationEnd={end}
    >
      {words.text}
    </p>
  );
}
