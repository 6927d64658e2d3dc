import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import type { TeammateCard } from "../../protocol";
import { PowerDemo } from "../journey/team/demo";
import { chargeSentence, powerSentence } from "../journey/team/words";

interface Props {
  teammate: TeammateCard;
  children?: ComponentChildren;
}

/** What a little one hears of an animal. */
export function spokenPower({ animal, power }: TeammateCard): string {
  return t().cellLabel([t().zoo.names[animal], t().powers.each[power].line]);
}

/** An animal shows its power, beside the words for it. */
export function PowerNote({ teammate, children }: Props): VNode {
  const { animal, power, strength } = teammate;
  return (
    <div class="power-note">
      <PowerDemo key={`${animal} ${strength}`} teammate={teammate} />
      <div>
        <strong>
          {t().zoo.names[animal]} · {t().powers.each[power].name}
        </strong>
        <p>{t().sentences([powerSentence(teammate), chargeSentence(teammate)])}</p>
        {children}
      </div>
    </div>
  );
}
