import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Choice } from "../../kit/components/fields";
import { Picture, PlayMark } from "../../kit/components/icon";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { TeammateCard, ZooAnimal } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { call, nameOf, residents, whatFrees } from "../zoo/residents";
import { PowerNote, spokenPower } from "./power-note";

/** Up to this many powers have room for their names. */
const FEW_POWERS = 4;

interface Props {
  animals: TeammateCard[];
  /** The animals that the player's zoo has yet to free. */
  caged: TeammateCard[];
  chosen: TeammateCard;
  onChoose(animal: TeammateCard): void;
  onSetOut(): unknown;
}

function residentOf(wanted: ZooAnimal) {
  return residents.value.find(({ animal }) => animal === wanted);
}

/** Of some caged animals, the one that the player is nearest to freeing comes first. */
function nearestFirst(caged: TeammateCard[]): TeammateCard[] {
  const share = ({ animal }: TeammateCard): number => {
    const { have = 0, wanted = 1 } = residentOf(animal) ?? {};
    return have / wanted;
  };
  return [...caged].sort((one, other) => share(other) - share(one));
}

/** The choice of a power, and then of the animal that brings it. */
export function SetOut({ animals, caged, chosen, onChoose, onSetOut }: Props): VNode {
  const { trails, powers } = t();
  const isFree = ({ animal }: TeammateCard): boolean =>
    animals.some((one) => one.animal === animal);
  // A little one is shown only what she can choose.
  const all = [chosen, ...animals, ...(isLittleOne.value ? [] : nearestFirst(caged))];
  const faces = [...new Set(all.slice(1).map(({ power }) => power))].map(
    (power) => all.find((card) => card.power === power) as TeammateCard,
  );
  const kin = animals.filter(({ power }) => power === chosen.power);
  const resident = isFree(chosen) ? undefined : residentOf(chosen.animal);
  const lock = resident ? whatFrees(resident) : false;

  function choose(card: TeammateCard | undefined): void {
    if (!card) return;
    if (isFree(card)) call(card.animal);
    onChoose(card);
  }

  const face = (card: TeammateCard): VNode => (
    <>
      <Picture name={`${isFree(card) ? "zoo" : "unmet"}-${card.animal}`} />
      {!isFree(card) && <Picture name="padlock" />}
      <small class={faces.length > FEW_POWERS ? "offstage" : ""}>
        {t().cellLabel([
          powers.each[card.power].name,
          ...(isFree(card) ? [] : [trails.setOut.caged]),
        ])}
      </small>
    </>
  );
  const portrait = ({ animal }: TeammateCard): VNode => (
    <>
      <Picture name={`zoo-${animal}`} />
      <span class="offstage">{nameOf(animal)}</span>
    </>
  );
  return (
    <section class={faces.length > FEW_POWERS ? "card set-out" : "card set-out few"}>
      <Choice<string>
        label={trails.setOut.title}
        value={chosen.power}
        options={Object.fromEntries(faces.map((card) => [card.power, face(card)]))}
        onChange={(power) => choose(faces.find((card) => card.power === power))}
      />
      <div role="status">
        <PowerNote teammate={chosen}>{lock && <p class="set-out-lock">{lock}</p>}</PowerNote>
      </div>
      <div class="set-out-foot">
        {kin.length > 1 && (
          <Choice<string>
            label={trails.setOut.kin}
            hidesLabel
            value={chosen.animal}
            options={Object.fromEntries(kin.map((card) => [card.animal, portrait(card)]))}
            onChange={(animal) => choose(kin.find((card) => card.animal === animal))}
          />
        )}
        <ReadAloud text={spokenPower(chosen)} />
        <Button look="primary" lock={lock} pointed={isLittleOne.value} onPress={onSetOut}>
          <PlayMark />
          {trails.lobby.setOut}
        </Button>
      </div>
    </section>
  );
}
