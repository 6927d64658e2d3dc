import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Picture } from "../../../kit/components/icon";
import { WaitingBadge } from "../../../kit/components/waiting-badge";
import type { JourneyLevel } from "../../../protocol";
import { Stars } from "../hud";

interface StopProps {
  stop: JourneyLevel;
  /** Whether it is half played, or waits with an offer of extra moves. */
  unfinished: boolean;
  pointed: boolean;
  onChoose(level: number): void;
}

/** A level's pin. */
export function StopButton({ stop, unfinished, pointed, onChoose }: StopProps): VNode {
  const { number, state, stars, hard } = stop;
  // An ordinary win takes the balloon's place.
  const hasBalloon = stop.balloon && stars === 0;
  const words = t().journey;
  const notes = [words.level(number)];
  if (hard) notes.push(words.hard);
  if (hasBalloon) notes.push(t().littleJourney.balloon);
  else if (state !== "open") notes.push(state === "won" ? words.stars(stars) : words.states[state]);
  if (unfinished) notes.push(words.unfinished);
  const label = t().cellLabel(notes);
  if (state === "locked") {
    return (
      <span class="button pin" role="img" aria-label={label}>
        {number}
      </span>
    );
  }
  return (
    <Button look="pin" label={label} pointed={pointed} onPress={() => onChoose(number)}>
      {number}
      {unfinished && <WaitingBadge>{t().menu.resume}</WaitingBadge>}
      {hasBalloon ? <Picture name="balloon" /> : state !== "open" && <Stars count={stars} />}
    </Button>
  );
}
