import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../../../kit/components/icon";
import { companion } from "../../../state/companion";
import type { Match3Game } from "./game";
import type { Praise, Words } from "./praise";
import type { TileView } from "./script";

/** The companion worries from this many moves left. */
const LAST_MOVES = 3;
/** Praise needs this share of its room's width in height. With less, it covers the title. */
const ROOMY = 0.15;

interface Props {
  game: Match3Game<TileView>;
  class: string;
  /** Another reason to worry than the moves. */
  danger?: boolean;
  /** Nothing is left to worry about. */
  safe?: boolean;
  /** Stands between the card and the board. */
  foe?: ComponentChildren;
  children: ComponentChildren;
}

/** The card of figures over a match-3 board, with the companion, and room for praise. */
export function Panel({ game, class: className, danger, safe, foe, children }: Props): VNode {
  const { movesLeft, result } = game.shown.value;
  const late = movesLeft !== null && movesLeft <= LAST_MOVES;
  const worried = !safe && !result && (late || Boolean(danger));
  return (
    <>
      <div class={`hud panel card ${className}`}>
        {children}
        <Companion cheers={game.praise.cheers} worry={worried ? (movesLeft ?? 0) : null} />
      </div>
      {foe}
      <PraiseRoom praise={game.praise} />
    </>
  );
}

/** It jumps at each cheer, and shivers each time that `worry` changes. */
function Companion({ cheers, worry }: { cheers: Signal<number>; worry: number | null }): VNode {
  const [cheered, setCheered] = useState(cheers.peek());
  const cheering = cheers.value > cheered;
  const mood = cheering ? "cheering" : worry === null ? "calm" : "worried";
  return (
    <div
      class="companion"
      data-mood={mood}
      key={cheering ? -cheers.value : worry}
      onAnimationEnd={() => setCheered(cheers.peek())}
    >
      <div class="companion-body">
        <Picture name={companion.value} />
      </div>
      {mood !== "calm" && <Picture name={cheering ? "sparkles" : "sweat"} />}
    </div>
  );
}

export function PraiseRoom({ praise }: { praise: Praise }): VNode {
  const room = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = room.current as HTMLElement;
    const observer = new ResizeObserver(() =>
      element.classList.toggle("cramped", element.clientHeight < element.clientWidth * ROOMY),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // The move's own announcement says the same.
  return (
    <div class="praise-room" ref={room} aria-hidden="true">
      <div class="praise-stage">
        <PraiseText class="praise" said={praise.words} />
        <PraiseText class="chain" said={praise.chain} />
      </div>
    </div>
  );
}

function PraiseText({
  class: className,
  said,
}: {
  class: string;
  said: Signal<Words | null>;
}): VNode | null {
  if (!said.value) return null;
  const { text, grade, key } = said.value;
  const lines = text.split("\n");
  // A Chinese character is as wide as two letters.
  const letters = Math.max(...lines.map((line) => line.replace(/[^ -ÿ]/g, "..").length));
  const end = (): void => {
    if (said.peek()?.key === key) said.value = null;
  };
  return (
    <p
      key={key}
      class={className}
      data-grade={grade}
      style={{ "--letters": letters, "--lines": lines.length }}
      onAnimationEnd={end}
    >
      {text}
    </p>
  );
}
