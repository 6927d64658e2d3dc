// When a hand shows a power: for a hint, the first time that it is ready, and always to a little one.
import type { Advice, JourneyView, TeammateView } from "../../../protocol";
import { markSeen, overview } from "../../../state/overview";

function isNew({ power }: TeammateView): boolean {
  return !overview.peek().powersLearnt.includes(power);
}

/** The teammate that the hand taps. With no move left, a power is all that can be played. */
export function teammateToShow(view: JourneyView): number | null {
  if (view.result) return null;
  const shown = view.littleOne ? view.hand : view.advice;
  if (shown) return shown.teammate ?? null;
  const due = view.team.find(
    (member) => member.suggested && (isNew(member) || view.movesLeft === 0),
  );
  return due?.suggested?.teammate ?? null;
}

/** Where the hand aims a teammate that the player has picked up. */
export function aimToShow(view: JourneyView, teammate: number): Advice | null {
  const member = view.team[teammate];
  if (!view.littleOne && view.advice?.teammate === teammate) return view.advice;
  return member && (view.littleOne || isNew(member)) ? member.suggested : null;
}

/** A little one's turn does not count as the lesson, as with Journey's tips. */
export function markLearnt(view: JourneyView, teammate: number): void {
  const member = view.team[teammate];
  if (member && isNew(member) && !view.littleOne)
    void markSeen({ kind: "power", power: member.power });
}
