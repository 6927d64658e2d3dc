import { signal } from "@preact/signals";
import type { FromTo, JourneyView } from "../../../protocol";

/** Long enough for her to find a move of her own. */
const IDLE_MS = 4000;
const PROMPT_MS = 300;

/** For how many moves a level that teaches something shows its tip. */
export const TIP_MOVES = 4;
/** For how many of them the hand comes unasked. */
const GUIDED_MOVES = 2;

export function isGuided({ teaches, movesPlayed }: JourneyView): boolean {
  return teaches !== null && movesPlayed < GUIDED_MOVES;
}

/** Decides when a hand shows a little one a move: at once in a lesson or as a hint, or else once she is idle. */
export class IdleHand {
  readonly shown = signal<FromTo | null>(null);
  private timer: number | undefined;

  /** Takes the hand away and starts the wait again; null just takes it away. */
  wait(view: JourneyView | null): void {
    clearTimeout(this.timer);
    this.shown.value = null;
    if (!view?.hand) return;
    const { from, to } = view.hand;
    const show = (): void => {
      this.shown.value = { from, to: to ?? from };
    };
    this.timer = window.setTimeout(show, view.advice || isGuided(view) ? PROMPT_MS : IDLE_MS);
  }
}
