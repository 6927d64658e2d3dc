import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Confirm } from "../../../kit/components/dialog";
import { Header } from "../../../kit/components/header";
import { useLoaded } from "../../../kit/components/use-loaded";
import { useMediaQuery } from "../../../kit/components/use-media-query";
import { WaitingBadge } from "../../../kit/components/waiting-badge";
import type { JourneyMap as MapView } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import { isLittleOne, overview } from "../../../state/overview";
import { startGame } from "../../shared/start";
import { trailsDoor } from "../../shared/trails-door";
import { GiveUpQuestion, skipLevel } from "../leaving";
import { loadMap } from "../load-map";
import { useRegionUnderMap } from "../regions";
import { Winnings } from "../winnings";
import { Horizon } from "./horizon";
import { Region } from "./region";
import { scrollToCurrentLevel, useSteadyScroll } from "./use-steady-scroll";

/** Here the road swings wider, and the buttons of the bar at the foot fit beside the title. */
const WIDE = "(min-aspect-ratio: 6 / 5) and (min-width: 640px)";

export function JourneyMap(): VNode {
  const loaded = useLoaded(loadMap);
  const [afterSkip, setAfterSkip] = useState<MapView>();
  const map = afterSkip ?? loaded;
  const skippable = map?.levels.find(({ canSkip }) => canSkip && !isLittleOne.value)?.number;
  const [wanted, setWanted] = useState<number | null>(null);
  const [askingToSkip, setAskingToSkip] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const isWide = useMediaQuery(WIDE);
  const words = t().journey;
  const unfinished = map?.summary.inProgress?.level;

  const onAnimationEnd = useRegionUnderMap((map?.summary ?? overview.value.journey).region);
  useLayoutEffect(() => {
    if (map && scroller.current)
      scrollToCurrentLevel(scroller.current)?.focus({ preventScroll: true });
  }, [map]);
  useSteadyScroll(scroller, map !== undefined);

  function choose(level: number): void {
    if (unfinished && unfinished !== level) setWanted(level);
    else goTo({ screen: "level", level });
  }

  async function giveUpFor(level: number): Promise<void> {
    await startGame({ kind: "level", number: level }, "journey", "replace");
    goTo({ screen: "level", level });
  }

  const skip = (level: number): Promise<void> => skipLevel(level).then(setAfterSkip);

  const offer = (
    <div class="map-offer">
      {skippable && (
        <Button
          look="quiet"
          icon="next"
          onPress={() => (skippable === unfinished ? setAskingToSkip(true) : skip(skippable))}
        >
          {words.skipLevel(skippable)}
        </Button>
      )}
      {map && <TrailsButton summary={map.summary} />}
    </div>
  );
  const regions = [...new Set(map?.levels.map(({ region }) => region))];
  return (
    <div class="page map">
      <Horizon scroller={scroller} levels={map?.levels}>
        <Header title={t().modes.journey} besideBack={isWide && offer}>
          {map && <Winnings levels={map.levels} isBrief />}
        </Header>
      </Horizon>
      <div class="page-scroll" ref={scroller}>
        <div class="regions" onAnimationEnd={onAnimationEnd}>
          {map &&
            regions.map((region) => (
              <Region key={region} region={region} map={map} isWide={isWide} onChoose={choose} />
            ))}
        </div>
      </div>
      {!isWide && offer}
      {askingToSkip && skippable && (
        <Confirm
          title={words.skipTitle(skippable)}
          warning={t().leaving.restart.discards}
          yes={words.skip}
          onConfirm={() => skip(skippable)}
          onClose={() => setAskingToSkip(false)}
        />
      )}
      {wanted && unfinished && (
        <GiveUpQuestion
          level={unfinished}
          onConfirm={() => giveUpFor(wanted)}
          onClose={() => setWanted(null)}
        />
      )}
    </div>
  );
}

/** The way to the trails, once they are open. */
function TrailsButton({ summary }: { summary: MapView["summary"] }): VNode | null {
  const { finished, inProgress, offer } = summary;
  const { title, badge, lock, onOpen } = trailsDoor();
  const isPointed = isLittleOne.value && finished && !inProgress && !offer;
  return lock ? null : (
    <Button look="quiet" icon="play" pointed={isPointed} onPress={onOpen}>
      {title}
      {badge && <WaitingBadge>{badge}</WaitingBadge>}
    </Button>
  );
}
