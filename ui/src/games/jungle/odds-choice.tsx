import type { VNode } from "preact";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Choice } from "../../kit/components/fields";
import { Icon } from "../../kit/components/icon";
import type { Animal, Odds, Side } from "../../protocol";
import { overview } from "../../state/overview";
import { otherSide } from "../shared/turns/sides";
import { STRONGEST_FIRST, Token } from "../shared/turns/token";

interface Props {
  /** It has no animals from when a giver is chosen until the first is tapped. */
  odds: Odds | undefined;
  /** The other player, where they do not share the device. */
  rival: { side: Side; name: string } | undefined;
  onChange(odds: Odds | undefined): void;
}

/** Who gives odds, if anyone, and which animals. */
export function OddsChoice({ odds, rival, onChange }: Props): VNode {
  const { odds: words, jungle } = t();
  const givers = rival
    ? {
        [otherSide(rival.side)]: words.youGive,
        [rival.side]: words.gives(rival.name),
      }
    : { red: words.gives(jungle.sides.red), blue: words.gives(jungle.sides.blue) };
  return (
    <>
      <Choice<Side | "none">
        label={words.title}
        value={odds?.giver ?? "none"}
        options={{ none: words.none, ...(givers as Record<Side, string>) }}
        onChange={(giver) =>
          onChange(giver === "none" ? undefined : { giver, animals: odds?.animals ?? [] })
        }
      />
      {odds && <AnimalsGiven odds={odds} onChange={onChange} />}
    </>
  );
}

function AnimalsGiven({ odds, onChange }: { odds: Odds; onChange(odds: Odds): void }): VNode {
  const { giver, animals } = odds;
  const most = overview.value.limits.jungleOdds;

  function toggle(animal: Animal): void {
    const others = animals.filter((other) => other !== animal);
    feedback("select", "select");
    onChange({ giver, animals: animals.includes(animal) ? others : [...others, animal] });
  }

  return (
    <fieldset class="choice odds-animals">
      <legend>{t().odds.choose(most)}</legend>
      <div>
        {STRONGEST_FIRST.map((animal) => (
          <label key={animal}>
            <input
              type="checkbox"
              aria-label={t().jungle.levelName(t().jungle.animals[animal])}
              checked={animals.includes(animal)}
              disabled={animals.length >= most && !animals.includes(animal)}
              onChange={() => toggle(animal)}
            />
            <span aria-hidden="true">
              <Token piece={{ side: giver, animal }} />
              <Icon name="close" />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
