import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Header } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { ReadAloud } from "../../kit/components/read-aloud";
import { useBackdrop } from "../../kit/scenery/backdrop";
import { EMBLEMS } from "../../kit/scenery/emblems";
import type { Habitat, Resident, ZooAnimal } from "../../protocol";
import { announce } from "../../state/messages";
import { routeParam } from "../../state/navigation";
import { overview, updateOverview } from "../../state/overview";
import { HabitatView } from "./habitat";
import { Aim } from "./news";
import { ShareHabitatButton } from "./postcard/share-button";
import { freed, habitats, nameOf, nameOfHabitat, newcomers, residentsOf } from "./residents";
import { Welcome } from "./welcome";

/** If the route names no habitat, the zoo opens where the newest arrivals are likely to be. */
function firstHabitat(): Habitat {
  const reached = habitats.value.slice(0, overview.value.journey.region + 1);
  const settled = freed.value.filter(({ habitat }) => reached.includes(habitat)).pop();
  return (newcomers.value[0] ?? settled)?.habitat ?? "meadow";
}

export function ZooScreen(): VNode {
  const [chosen, setHabitat] = routeParam("habitat");
  const [first] = useState(firstHabitat);
  const habitat = chosen ?? first;
  // Once the newcomers have been met, a reload would choose another.
  useLayoutEffect(() => setHabitat(habitat), []);
  const [met, setMet] = useState<ZooAnimal>();
  const region = habitats.value.indexOf(habitat);
  useBackdrop(habitat);
  useTune(region < t().journey.regions.length ? region : "home");

  function visit(another: Habitat): void {
    feedback("select");
    setHabitat(another);
    setMet(undefined);
  }

  const here = residentsOf(habitat);
  const resident = here.find(({ animal }) => animal === met);
  const welcoming = newcomers.value.length > 0;
  const words = t().zoo;
  return (
    <div class="zoo">
      <Header title={words.title} besideBack={<ShareHabitatButton habitat={habitat} />} />
      {!welcoming && <HabitatView habitat={habitat} onMeet={({ animal }) => setMet(animal)} />}
      <div class="zoo-words" role="status">
        {resident ? (
          <AnimalCard key={met} resident={resident} />
        ) : (
          <>
            <h2 class="banner">
              <span>{labelOf(habitat)}</span>
            </h2>
            <p class="pill">{here.some((each) => each.freed) ? words.tapOne : words.noneYet}</p>
          </>
        )}
      </div>
      <HabitatChoice chosen={habitat} onChoose={visit} />
      {welcoming && <Welcome arrivals={newcomers.value} />}
    </div>
  );
}

function labelOf(habitat: Habitat): string {
  const all = residentsOf(habitat);
  const count = t().zoo.count(all.filter((resident) => resident.freed).length, all.length);
  return `${nameOfHabitat(habitat)} · ${count}`;
}

/** An animal's name and fact, or what frees it. */
function AnimalCard({ resident }: { resident: Resident }): VNode {
  const words = t().zoo;
  const isCompanion = overview.value.zoo.companion === resident.animal;

  async function choose(): Promise<void> {
    await updateOverview({ type: "setCompanion", animal: isCompanion ? null : resident.animal });
    announce((isCompanion ? words.staysHere : words.withYou)(nameOf(resident.animal)));
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="card plaque" tabIndex={0}>
      {resident.freed ? (
        <>
          <h2>{nameOf(resident.animal)}</h2>
          <ReadAloud
            text={t().wordless.nameAndFact(nameOf(resident.animal), words.facts[resident.animal])}
          />
          <p>{words.facts[resident.animal]}</p>
          <Button look={isCompanion ? "plain" : "primary"} onPress={choose}>
            {isCompanion ? words.leaveHere : words.takeAlong}
          </Button>
        </>
      ) : (
        <Aim resident={resident} />
      )}
    </div>
  );
}

/** Radio buttons, so that the arrow keys walk from one habitat to the next. */
function HabitatChoice({
  chosen,
  onChoose,
}: {
  chosen: Habitat;
  onChoose(habitat: Habitat): void;
}): VNode {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const scroller = row.current as HTMLDivElement;
    const { offsetLeft, offsetWidth } = scroller.children[
      habitats.peek().indexOf(chosen)
    ] as HTMLElement;
    scroller.scrollLeft = offsetLeft + (offsetWidth - scroller.clientWidth) / 2;
  }, [chosen]);
  return (
    <div class="habitat-choice" role="radiogroup" aria-label={t().zoo.habitats} ref={row}>
      {habitats.value.map((habitat) => (
        <label key={habitat} title={labelOf(habitat)}>
          <input
            type="radio"
            name="habitat"
            aria-label={labelOf(habitat)}
            checked={habitat === chosen}
            onChange={() => onChoose(habitat)}
          />
          <span class="card">
            <Picture name={EMBLEMS[habitat]} />
            <span class="pips">
              {residentsOf(habitat).map((resident) => (
                <i key={resident.animal} class={resident.freed ? "lit" : ""} />
              ))}
            </span>
          </span>
        </label>
      ))}
    </div>
  );
}
