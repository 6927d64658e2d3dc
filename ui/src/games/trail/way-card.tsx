import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Picture, PlayMark } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { ReadAloud } from "../../kit/components/read-aloud";
import type { TrailPlace, TrailView, TrailWay, WayLevel } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { describeChance } from "../journey/chance";
import { spokenTasks } from "../journey/goals";
import { GoalList } from "../journey/hud";
import { placeOf } from "../journey/regions";
import { BoardPicture } from "../workshop/board-picture";
import { Chance, PrizeTag, TwistLine } from "./parts";
import { isHarder, nameOfPlace, pictureOfKind, pictureOfPlace } from "./words";

/** What is known of a place from the start: whether it is harder, its twist and its prize. */
function Terms({ place }: { place: TrailPlace }): VNode | null {
  if (place.kind === "trade") return null;
  return (
    <>
      {place.kind === "level" && place.twist && <TwistLine twist={place.twist} />}
      <p class="way-prize">
        <span>{t().trails.way.prize}</span>
        <PrizeTag prize={place.prize} />
      </p>
    </>
  );
}

function HarderRibbon({ place }: { place: TrailPlace }): VNode | null {
  return isHarder(place) ? <p class="ribbon">{t().trails.way.harderWay}</p> : null;
}

interface SketchProps {
  level: WayLevel;
  place: TrailPlace;
  region: number;
}

function LevelSketch({ level, place, region }: SketchProps): VNode {
  // The title names the main one.
  const main = place.kind === "level" ? place.mechanic : "boss";
  const others = level.mechanics.filter((mechanic) => mechanic !== main);
  return (
    <>
      <div class="way-sketch">
        <BoardPicture board={level.board} place={placeOf(region)} />
        <div>
          <GoalList goals={level.goals} worded />
          {level.moves !== null && <p>{t().journey.within(level.moves)}</p>}
        </div>
      </div>
      {others.length > 0 && (
        <ul class="way-mechanics">
          {others.map((mechanic) => (
            <li key={mechanic}>
              <Picture name={pictureOfKind(mechanic)} />
              {t().trails.way.kinds[mechanic]}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

interface Props {
  run: TrailView;
  way: TrailWay;
  onTake(): unknown;
  onClose(): void;
}

/** All about a level of the present fork. Nothing is chosen until Play is pressed. */
export function WayCard({ run, way, onTake, onClose }: Props): VNode {
  const { place, level, chance, chanceInTries } = way;
  const words = t().trails.way;
  const tasks = spokenTasks(level?.goals ?? []);
  const actions = (
    <>
      <Button look="plain" icon="back" onPress={onClose}>
        {t().back}
      </Button>
      <Button
        look="primary"
        disabled={!level}
        pointed={isLittleOne.value && level !== null}
        onPress={onTake}
      >
        <PlayMark />
        {t().play}
      </Button>
    </>
  );
  return (
    <Dialog title={nameOfPlace(place)} actions={actions} onClose={onClose}>
      <HarderRibbon place={place} />
      {level ? (
        <LevelSketch level={level} place={place} region={run.region} />
      ) : (
        <p role="status">{t().trails.map.scouting}</p>
      )}
      <Terms place={place} />
      {!run.littleOne && (
        <div class="way-chance">
          <Chance percent={chance} />
          <p class="aside">
            {chanceInTries
              ? t().sentences([describeChance(chanceInTries), words.withTeam])
              : words.measuring}
          </p>
        </div>
      )}
      {run.coinsPaidBefore > run.coins && (
        <p class="aside">{words.paidBefore(run.coinsPaidBefore)}</p>
      )}
      {level && <ReadAloud text={t().sentences(tasks)} />}
    </Dialog>
  );
}

/** A place further up the trail, whose level is not made yet. */
export function LaterCard({ place, onClose }: { place: TrailPlace; onClose(): void }): VNode {
  const { way, trade } = t().trails;
  const close = (
    <OnwardButton icon="tick" onPress={onClose}>
      {t().close}
    </OnwardButton>
  );
  return (
    <Dialog
      title={nameOfPlace(place)}
      crest={<Picture name={pictureOfPlace(place)} />}
      actions={close}
      onClose={onClose}
    >
      <HarderRibbon place={place} />
      <Terms place={place} />
      <p class="aside">{place.kind === "trade" ? trade.later : way.later}</p>
    </Dialog>
  );
}
