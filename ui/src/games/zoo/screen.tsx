import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Header } from "../../kit/components/header";
import { ReadAloud } from "../../kit/components/read-aloud";
import { useBackdrop } from "../../kit/scenery/backdrop";
import type { Grounds, Habitat, Resident } from "../../protocol";
import { announce } from "../../state/messages";
import { routeParam } from "../../state/navigation";
import { makeChange, overview } from "../../state/overview";
import { BuildButton } from "./building/build-button";
import { CoinHelp } from "./building/coin-help";
import { CoinPill } from "./building/coin-pill";
import { Ground } from "./building/ground";
import { groundsOf, titleOf } from "./building/grounds";
import { PieceCard } from "./building/piece-card";
import { PlacingCard, PlacingWords } from "./building/placing-card";
import { useFocusAfterPlacing } from "./building/use-focus-after-placing";
import { usePlacing } from "./building/use-placing";
import { HabitatView } from "./habitat";
import { HabitatChoice } from "./habitat-choice";
import { piecesOf } from "./life/cast";
import { keyOf } from "./life/fixtures";
import { Aim } from "./news";
import { ShareHabitatButton } from "./postcard/share-button";
import { freed, habitats, nameOf, newcomers, residentsOf } from "./residents";
import { Welcome } from "./welcome";

/** If the route names no habitat, the zoo opens where there is news, or else the latest arrival. */
function firstHabitat(): Habitat {
  const reached = habitats.value.slice(0, overview.value.journey.region + 1);
  const settled = freed.value.filter(({ habitat }) => reached.includes(habitat)).pop();
  return (
    newcomers.value[0]?.habitat ?? overview.value.zoo.affordable ?? settled?.habitat ?? "meadow"
  );
}

export function ZooScreen(): VNode {
  const [chosen, setHabitat] = routeParam("habitat");
  const [first] = useState(firstHabitat);
  const habitat = chosen ?? first;
  // Once the newcomers have been met, a reload would choose another.
  useLayoutEffect(() => setHabitat(habitat), []);
  /** An animal's name, or a piece's key. */
  const [tapped, setTapped] = useState<string>();
  const [explainsCoins, setExplainsCoins] = useState(false);
  const region = habitats.value.indexOf(habitat);
  useBackdrop(habitat);
  useTune(region < t().journey.regions.length ? region : "home");

  const placing = usePlacing(habitat);
  const { held } = placing;
  useLayoutEffect(() => setTapped(undefined), [held === null]);
  useFocusAfterPlacing(held);

  function visit(another: Habitat): void {
    feedback("select");
    setHabitat(another);
    setTapped(undefined);
  }

  const grounds = groundsOf(habitat);
  const resident = residentsOf(habitat).find(({ animal }) => animal === tapped);
  const piece = piecesOf(habitat).find((each) => keyOf(each) === tapped);
  const welcoming = newcomers.value.length > 0;
  const choosing = held?.why === "dragged" ? null : held;

  function skyWords(): VNode {
    if (choosing) return <PlacingWords habitat={habitat} held={choosing} />;
    if (resident) return <AnimalCard key={tapped} resident={resident} />;
    if (!piece) return <HabitatWords grounds={grounds} />;
    const rearrange = (): void => placing.hold({ piece, why: "rearranged" });
    return <PieceCard key={tapped} habitat={habitat} piece={piece} onRearrange={rearrange} />;
  }

  const cornerButton = choosing ? (
    <Button look="round" icon="close" label={t().cancel} onPress={placing.cancel} />
  ) : (
    <ShareHabitatButton habitat={habitat} />
  );
  return (
    <div class="zoo">
      <Header title={t().zoo.title} besideBack={cornerButton}>
        <CoinPill onPress={() => setExplainsCoins(true)} />
      </Header>
      {!welcoming && (
        <HabitatView
          habitat={habitat}
          onMeet={({ animal }) => setTapped(animal)}
          onSelect={(selected) => setTapped(keyOf(selected))}
          selected={piece ?? null}
          placing={held?.piece ?? null}
        />
      )}
      <Ground habitat={habitat} placing={placing} />
      <div class="zoo-words" role="status">
        {skyWords()}
      </div>
      {choosing ? (
        <PlacingCard habitat={habitat} held={choosing} placing={placing} />
      ) : (
        <div class="zoo-foot">
          <HabitatChoice chosen={habitat} onChoose={visit} />
          <BuildButton grounds={grounds} onPress={placing.begin} />
        </div>
      )}
      {welcoming && <Welcome arrivals={newcomers.value} />}
      {explainsCoins && <CoinHelp onClose={() => setExplainsCoins(false)} />}
    </div>
  );
}

function HabitatWords({ grounds }: { grounds: Grounds }): VNode {
  function hint(): string {
    if (!grounds.open) return t().zoo.noneYet;
    if (!grounds.offer) return t().building.isFull;
    return grounds.built.length > 0 ? t().building.tapOrDrag : t().zoo.tapOne;
  }

  return (
    <>
      <h2 class="banner">
        <span>{titleOf(grounds)}</span>
      </h2>
      <p class="pill">{hint()}</p>
    </>
  );
}

/** An animal's name and fact, or what frees it. */
function AnimalCard({ resident }: { resident: Resident }): VNode {
  const words = t().zoo;
  const isCompanion = overview.value.zoo.companion === resident.animal;

  async function choose(): Promise<void> {
    await makeChange({ kind: "setCompanion", animal: isCompanion ? null : resident.animal });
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
