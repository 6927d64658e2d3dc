import type { ReadonlySignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { FromTo } from "../../../protocol";
import { isLittleOne } from "../../../state/overview";
import type { GameController, GameView } from "../controller";

type Game = GameController<GameView> & { advice: ReadonlySignal<{ move: FromTo } | null> };

/** Points out a move to a little one: the one that Rust has advised, or else `example`. */
export function useGuidingHand(game: Game, example: FromTo | null = null): void {
  const move = isLittleOne.value ? (game.advice.value?.move ?? example) : null;
  useLayoutEffect(() => {
    if (!move) return;
    game.board.pointOut(move);
    return () => game.board.pointOut(null);
  }, [game, move]);
}

/** Asks Rust for advice once a little one has left the board alone for so long. Null never asks. */
export function useIdleAdvice(game: Game, idleMs: number | null): void {
  const view = game.shown.value;
  const isHerTurn = isLittleOne.value && !view.isOver && !view.awaitsComputer;
  const wait = isHerTurn && !game.advice.value ? idleMs : null;
  useEffect(() => {
    if (wait === null) return;
    const { element, stage } = game.board;
    let timer: number | undefined;
    // It asks more than once, since a refused move calls off the advice that was on its way.
    function startWaiting(): void {
      clearInterval(timer);
      timer = window.setInterval(ask, wait ?? 0);
    }
    function ask(): void {
      const isBusy = stage.busy || game.findingHint.peek() || game.advice.peek();
      if (!isBusy) void game.hint();
    }
    startWaiting();
    element.addEventListener("pointerdown", startWaiting);
    return () => {
      clearInterval(timer);
      element.removeEventListener("pointerdown", startWaiting);
    };
  }, [game, view, wait]);
}
