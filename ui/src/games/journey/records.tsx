import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import { Figures, Section } from "../../kit/components/section";
import { useLoaded } from "../../kit/components/use-loaded";
import type { Records } from "../../protocol";
import { loadMap, mostStars } from "./load-map";
import { emblemOf } from "./regions";

export function JourneyRecords({ records }: { records: Records }): VNode {
  const record = records.journey;
  const words = t().records;
  const { expeditionsWon, balloons, expeditionBalloons } = record;
  return (
    <Section picture="map" title={t().modes.journey} record="journey">
      {record.played === 0 ? (
        balloons + expeditionBalloons === 0 && <p class="aside">{words.none}</p>
      ) : (
        <Figures
          figures={[
            ["games", words.played, formatNumber(record.played)],
            ["flag", words.levelsWon, formatNumber(record.levelsWon)],
            ["star", words.stars, formatNumber(record.stars)],
            ["chain", words.longestChain, formatNumber(record.longestChain)],
          ]}
        />
      )}
      {expeditionsWon > 0 && (
        <Figures figures={[["tent", t().expeditions.won, formatNumber(expeditionsWon)]]} />
      )}
      {balloons > 0 && (
        <Figures figures={[["balloon", t().littleJourney.balloonsTitle, formatNumber(balloons)]]} />
      )}
      {expeditionBalloons > 0 && (
        <Figures
          figures={[
            ["balloon", t().littleJourney.expeditionBalloons, formatNumber(expeditionBalloons)],
          ]}
        />
      )}
      {record.played > 0 && <RegionStars />}
    </Section>
  );
}

/** A column for each region, filled as far as its stars are won. */
function RegionStars(): VNode {
  const levels = useLoaded(loadMap)?.levels ?? [];
  const words = t().journey;
  return (
    <ol class="region-stars">
      {words.regions.map((name, region) => {
        const own = levels.filter((level) => level.region === region);
        const stars = own.reduce((sum, level) => sum + level.stars, 0);
        const label = t().cellLabel([name, words.stars(stars)]);
        return (
          <li key={name} title={label}>
            <span
              role="img"
              aria-label={label}
              style={{ "--share": stars / (mostStars(own.length) || 1) }}
            >
              {stars}
            </span>
            <Picture name={emblemOf(region)} />
          </li>
        );
      })}
    </ol>
  );
}
