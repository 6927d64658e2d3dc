import { Fragment, type VNode } from "preact";
import { t } from "../../../i18n";
import { BareAnimal, STRONGEST_FIRST } from "../turns/token";
import { VerbSign } from "./picture-sentence";

/** Who beats whom: the animals grow smaller down to the rat, who beats the elephant after all. */
export function PeckingOrder(): VNode {
  const { take, rat } = t().flip.rules;
  return (
    <div class="pecking-order below" role="img" aria-label={t().sentences([take, rat])}>
      {STRONGEST_FIRST.map((animal, index) => (
        <Fragment key={animal}>
          <span style={{ "--size": 12 - index * 0.7 }}>
            <BareAnimal animal={animal} />
          </span>
          <VerbSign verb="beats" />
        </Fragment>
      ))}
      <span class="toppled" style={{ "--size": 7 }}>
        <BareAnimal animal="elephant" />
      </span>
    </div>
  );
}
