import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Actor } from "../../../kit/actor/actor";
import type { Mood } from "../../../kit/actor/mood";
import { companionFigure } from "../cast/cast";
import type { Match3Game } from "./game";
import type { TileView } from "./script";

/** The companion worries from this many moves left. */
const LAST_MOVES = 3;

/** Only a level can be lost. It `isSafe` once its goals are met, while its spare moves run down. */
export function moodAt(view: TileView, isSafe = false): Mood {
  if ("goals" in view) {
    if (view.result) return view.result.ending === "won" ? "cheer" : "sulk";
    if (isSafe) return "calm";
    if (view.hasShortFuse) return "worry";
  }
  if (view.result) return view.result.newBest ? "cheer" : "calm";
  return view.movesLeft !== null && view.movesLeft <= LAST_MOVES ? "worry" : "calm";
}

/** The animal that watches a match-3 game. It acts its mood out after each move, and not on arrival. */
export function Companion({ game, mood }: { game: Match3Game<TileView>; mood: Mood }): VNode {
  const { companion } = game;
  const { revision } = game.shown.value;
  const acted = useRef({ game, revision });
  useLayoutEffect(() => {
    const hasMoved = acted.current.game === game && acted.current.revision !== revision;
    acted.current = { game, revision };
    const canWait = mood === "worry" && companion.gesture.peek();
    if (hasMoved && mood !== "calm" && !canWait) companion.react(mood);
  }, [game, revision]);
  return (
    <div class="companion">
      <Actor figure={companionFigure.value} acting={companion} mood={mood} />
    </div>
  );
}
