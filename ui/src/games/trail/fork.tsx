// The cards under the map: the ways of a fork, or the level that is being played.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Picture, PlayMark } from "../../kit/components/icon";
import { useReadAloud } from "../../kit/components/read-aloud";
import type { Goal, JourneyView, TrailView, TrailWay } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import { tileOfTarget } from "../journey/goals";
import { describeGoal } from "../journey/speech";
import { titleOf } from "../journey/titles";
import { TileRow } from "../shared/match3/tile-row";
import { Chance, PrizeTag, TwistLine } from "./parts";
import { TradeAtAGlance } from "./trade";
import { isHarder, nameOfPlace, pictureOfPlace } from "./words";

interface Props {
  run: TrailView;
  ways: TrailWay[];
  isAfterLoss: boolean;
  onChoose(way: number): unknown;
}

export function Fork({ run, ways, isAfterLoss, onChoose }: Props): VNode {
  const words = t().trails.map;
  const isBoss = ways.length === 1;
  useReadAloud(isBoss ? words.face : words.chooseWay);
  // The hand shows a little one a level, and the easier of two. A trade may cost her an animal.
  const easier = ways.findIndex((way) => !way.trade && !isHarder(way.place));
  const pointed = easier >= 0 ? easier : ways.findIndex(({ trade }) => !trade);
  const isReady = ways.every(
    ({ trade, level, chance }) => trade || (level && (run.littleOne || chance !== null)),
  );
  return (
    <>
      {isAfterLoss && <p class="pill fork-note">{isBoss ? words.lastTry : words.afterLoss}</p>}
      {!isAfterLoss && run.stopsPassed === 0 && <p class="pill fork-note">{words.chooseWay}</p>}
      <div class="fork" key={run.stopsPassed} aria-busy={!isReady}>
        {ways.map((way, index) => (
          <Button
            key={index}
            look="card"
            pointed={isLittleOne.value && index === pointed && way.level !== null}
            onPress={() => onChoose(index)}
          >
            <WayAtAGlance way={way} hasChance={!run.littleOne} />
          </Button>
        ))}
      </div>
    </>
  );
}

function GoalTags({ goals }: { goals: Goal[] }): VNode {
  return (
    <>
      {goals.map((goal) => (
        <span key={tileOfTarget(goal.target)} role="img" aria-label={describeGoal(goal)}>
          <TileRow tiles={tileOfTarget(goal.target)} />
          <b>{goal.left}</b>
        </span>
      ))}
    </>
  );
}

function WayAtAGlance({ way, hasChance }: { way: TrailWay; hasChance: boolean }): VNode {
  const { place, level, chance, trade } = way;
  const words = t().trails;
  return (
    <>
      <span class="way-name" data-kind={isHarder(place) ? "harder" : place.kind}>
        <Picture name={pictureOfPlace(place)} />
        <strong>{nameOfPlace(place)}</strong>
        {isHarder(place) && <small>{words.way.harder}</small>}
      </span>
      {trade && <TradeAtAGlance trade={trade} />}
      {place.kind !== "trade" && (
        <>
          <span class="way-goals">
            {level ? <GoalTags goals={level.goals} /> : <small>{words.map.scouting}</small>}
            {level?.moves && <small>{t().journey.within(level.moves)}</small>}
          </span>
          {place.kind === "level" && place.twist && <TwistLine twist={place.twist} />}
          <span class="way-foot">
            {hasChance && <Chance percent={chance} />}
            <PrizeTag prize={place.prize} />
            {place.kind === "boss" && <span class="ribbon">{words.map.face}</span>}
          </span>
        </>
      )}
    </>
  );
}

/** The way back into a level that was left. */
export function LevelInPlay({ level, onOpen }: { level: JourneyView; onOpen(): void }): VNode {
  const { menu } = t();
  return (
    <section class="card level-in-play">
      <div>
        <strong>{titleOf(level)}</strong>
        <span class="way-goals">
          <GoalTags goals={level.goals} />
          {level.movesLeft !== null && <small>{menu.movesLeft(level.movesLeft)}</small>}
        </span>
      </div>
      <Button look="primary" pointed={isLittleOne.value} onPress={onOpen}>
        <PlayMark />
        {menu.resume}
      </Button>
    </section>
  );
}
