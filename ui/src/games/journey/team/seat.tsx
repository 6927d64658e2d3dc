import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Hand } from "../../../kit/components/hand";
import { Picture } from "../../../kit/components/icon";
import type { TeammateView } from "../../../protocol";
import { TeammateBadge } from "./badge";
import { isCharged } from "./team";
import { teammateLabel } from "./words";

interface Props {
  member: TeammateView;
  /** The key that presses it. */
  shortcut: number;
  isAsleep: boolean;
  /** Its power is being aimed. */
  isHeld: boolean;
  /** It is out on the board. */
  isAway: boolean;
  isPointed: boolean;
  onClick(event: MouseEvent): void;
  onPointerDown(event: PointerEvent): void;
}

/** One teammate on the bar, in a ring that fills as it charges. */
export function Seat(props: Props): VNode {
  const { member, shortcut, isAsleep, isHeld, isAway, isPointed } = props;
  const words = t().powers;
  const awake = isCharged(member) ? "ready" : "charging";
  const state = isAsleep ? "asleep" : isAway ? "away" : isHeld ? "held" : awake;
  const status = isCharged(member) ? words.ready : words.charged(member.charge, member.cost);
  return (
    <button
      type="button"
      class="team-seat"
      data-state={state}
      aria-label={t().cellLabel([teammateLabel(member), isAsleep ? words.asleep : status])}
      aria-pressed={isHeld}
      aria-keyshortcuts={String(shortcut)}
      onClick={props.onClick}
      onPointerDown={props.onPointerDown}
    >
      {(state === "ready" || state === "held") && <Picture name="rays" />}
      <TeammateBadge teammate={member} filled={member.charge / member.cost} />
      {isAsleep && [1, 2].map((snore) => <Picture key={snore} name="snore" />)}
      {isPointed && <Hand />}
    </button>
  );
}
