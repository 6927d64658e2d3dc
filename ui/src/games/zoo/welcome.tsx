import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Confetti } from "../../kit/components/confetti";
import { Dialog } from "../../kit/components/dialog";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { Resident } from "../../protocol";
import { Freeing } from "./freeing";
import { markMet, nameOf } from "./residents";

/** One card for all the animals that no result card has shown, as after an upgrade or an import. */
export function Welcome({ arrivals }: { arrivals: Resident[] }): VNode {
  const words = t().zoo;
  const only = arrivals.length === 1 ? arrivals[0] : undefined;
  useEffect(() => feedback("ceremony", "win"), []);
  const close = (): Promise<void> => markMet(arrivals);
  const meet = (
    <OnwardButton icon="tick" onPress={close}>
      {only ? words.hello : words.meet}
    </OnwardButton>
  );
  const crest = (
    <>
      <Confetti />
      <Picture name="popper" />
    </>
  );
  return (
    <Dialog title={words.welcome} crest={crest} actions={meet} onClose={close}>
      {only ? (
        <Freeing animal={only.animal} />
      ) : (
        <>
          <p>{words.welcomed(arrivals.length)}</p>
          <Crowd residents={arrivals} />
          <ReadAloud text={words.welcomed(arrivals.length)} />
        </>
      )}
    </Dialog>
  );
}

/** Animals that pop up one after another. */
export function Crowd({ residents }: { residents: Resident[] }): VNode {
  const names = t().cellLabel(residents.map(({ animal }) => nameOf(animal)));
  return (
    <div
      class="crowd"
      role="img"
      aria-label={names}
      style={{ "--across": Math.ceil(Math.sqrt(residents.length) * 1.2) }}
    >
      {residents.map(({ animal }, index) => (
        <span key={animal} style={{ "--turn": index / residents.length }}>
          <Picture name={`zoo-${animal}`} />
        </span>
      ))}
    </div>
  );
}
