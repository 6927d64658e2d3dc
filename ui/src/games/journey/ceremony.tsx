import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confetti } from "../../kit/components/confetti";
import { Title } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { useReadAloud } from "../../kit/components/read-aloud";
import { useLoaded } from "../../kit/components/use-loaded";
import type { JourneyMap } from "../../protocol";
import { goUp, replaceWith } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { HabitatView } from "../zoo/habitat";
import { freed, habitats, residents } from "../zoo/residents";
import { Crowd } from "../zoo/welcome";
import { loadMap } from "./load-map";
import { useRegion } from "./regions";
import { Winnings } from "./winnings";

/** The end of a region, among its animals. The end of the last one is the end of Journey. */
export function Ceremony({ region }: { region: number }): VNode | null {
  const map = useLoaded(loadMap);
  useRegion(region);
  // An address can name any region, whether or not the player has finished it.
  const last = map?.levels.filter((level) => level.region === region).pop();
  const isDone = last?.state === "won" || last?.state === "skipped";
  useEffect(() => void (map && !isDone && goUp()), [map]);
  if (!map || !isDone) return null;
  const onward = map.levels.find((level) => level.region > region);
  return onward ? (
    <RegionDone region={region} map={map} next={onward.number} />
  ) : (
    <Ending map={map} />
  );
}

function Crest({ picture }: { picture: "trophy" | "crown" }): VNode {
  return (
    <div class="ceremony-crest">
      <Confetti />
      <Picture name="rays" />
      <Picture name={picture} />
    </div>
  );
}

function MapButton({ isOnlyWay }: { isOnlyWay?: boolean }): VNode {
  return (
    <Button look="quiet" pointed={isOnlyWay && isLittleOne.value} onPress={goUp}>
      {isLittleOne.value && <Picture name="map" />}
      {t().journey.map}
    </Button>
  );
}

function RegionDone({
  region,
  map,
  next,
}: {
  region: number;
  map: JourneyMap;
  next: number;
}): VNode {
  const { zoo, journey } = t();
  const habitat = habitats.value[region];
  const levels = map.levels.filter((level) => level.region === region);
  const title = levels.every(({ state }) => state === "won") ? zoo.regionDone : zoo.regionCrossed;
  // The map can show a ceremony again, and opening a level would end one that is half played.
  const leadsOn = (map.summary.inProgress?.level ?? next) === next;
  useEffect(() => feedback("ceremony", "win"), []);
  useReadAloud(title(journey.regions[region] ?? ""));
  return (
    <div class="ceremony">
      <Crest picture="trophy" />
      <div class="ceremony-title outlined golden">
        <Title>{title(journey.regions[region] ?? "")}</Title>
      </div>
      <Winnings levels={levels} />
      {habitat && <HabitatView habitat={habitat} />}
      <div class="actions">
        <MapButton isOnlyWay={!leadsOn} />
        {leadsOn && (
          <OnwardButton onPress={() => replaceWith({ screen: "level", level: next })}>
            {zoo.onTo(journey.regions[region + 1] ?? "")}
          </OnwardButton>
        )}
      </div>
    </div>
  );
}

function Ending({ map }: { map: JourneyMap }): VNode {
  const { zoo, menu } = t();
  const won = map.levels.filter(({ state }) => state === "won").length;
  useEffect(() => feedback("finale", "win"), []);
  useReadAloud(zoo.ending(won, map.levels.length));
  return (
    <div class="ceremony ending">
      <Crest picture="crown" />
      <div class="ceremony-title outlined golden">
        <Title>{map.summary.allWon ? menu.journeyDone : menu.summit}</Title>
      </div>
      <div class="tallies">
        <Winnings levels={map.levels} />
        <p class="pill">
          <Picture name="heart" />
          <span class="offstage">{zoo.freed}</span>
          {freed.value.length} / {residents.value.length}
        </p>
      </div>
      <Crowd residents={freed.value} />
      <p class="card">{zoo.ending(won, map.levels.length)}</p>
      <div class="actions">
        <MapButton />
        <OnwardButton onPress={() => replaceWith({ screen: "zoo" })}>{zoo.visit}</OnwardButton>
      </div>
    </div>
  );
}
