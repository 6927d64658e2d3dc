import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Dialog } from "../../../kit/components/dialog";
import { OnwardButton } from "../../../kit/components/onward-button";
import { useReadAloud } from "../../../kit/components/read-aloud";
import type { TeammateView } from "../../../protocol";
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

/** A card that shows what a power does, and says what it still needs. */
export function SeatNote(props: Props): VNode {
  const { member, isAsleep, onClose } = props;
  const [does, need] = [powerSentence(member), needOf(props)];
  useReadAloud(t().sentences([does, need]));
  const close = (
    <OnwardButton icon="tick" onPress={onClose}>
      {t().gotIt}
    </OnwardButton>
  );
  return (
    <Dialog title={t().powers.each[member.power].name} actions={close} onClose={onClose}>
      <div class="seat-note">
        <PowerDemo teammate={member} />
        <div>
          <p>{does}</p>
          <p class="seat-need">
            {!isAsleep && <TileRow tiles={isCharged(member) ? "stripe" : String(member.colour)} />}
            {need}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
