import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { useReadAloud } from "../../../kit/components/read-aloud";
import type { TeammateView } from "../../../protocol";
import { announce } from "../../../state/messages";
import { trackDialog } from "../../../state/navigation";
import { tileName } from "../../shared/match3/speech";
import { TileRow } from "../../shared/match3/tile-row";
import { PowerDemo } from "./demo";
import { isCharged } from "./team";
import { chargeSentence, powerSentence } from "./words";

interface Props {
  member: TeammateView;
  isAsleep: boolean;
  isOver: boolean;
  onClose(): void;
}

/** Why a power cannot be used now. */
function needOf({ member, isAsleep, isOver }: Props): string {
  const words = t().powers;
  if (isAsleep) return words.twists.nap.does;
  if (isOver) return chargeSentence(member);
  if (isCharged(member)) return member.power === "roar" ? words.needsSpecial : words.nothingToAimAt;
  return words.needs(member.cost - member.charge, tileName({ kind: "colour", ...member }));
}

/** What a power does and what it still needs. A touch elsewhere puts it away. */
export function SeatNote(props: Props): VNode {
  const { member, isAsleep, onClose } = props;
  const [does, need] = [powerSentence(member), needOf(props)];
  const spoken = t().sentences([does, need]);
  useEffect(() => announce(spoken), []);
  useReadAloud(spoken);
  useLayoutEffect(() => {
    // A seat decides for itself, since to press the same one again also closes the note.
    const close = ({ target }: Event): unknown =>
      (target as Element).closest(".team-seat") || onClose();
    const untrack = trackDialog(onClose);
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, close, true);
    return () => {
      untrack();
      for (const type of ["pointerdown", "focusin"]) removeEventListener(type, close, true);
    };
  }, []);

  return (
    <div class="seat-note card">
      <PowerDemo teammate={member} />
      <div>
        <strong>{t().powers.each[member.power].name}</strong>
        <p>{does}</p>
        <p class="seat-need">
          {!isAsleep && <TileRow tiles={isCharged(member) ? "stripe" : String(member.colour)} />}
          {need}
        </p>
      </div>
    </div>
  );
}
