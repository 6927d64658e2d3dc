import { Fragment, type VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Chart, Split } from "../../kit/components/chart";
import { ResultsTable } from "../../kit/components/results-table";
import { Figures, Section } from "../../kit/components/section";
import type { JungleRecord, LevelRecord, Records } from "../../protocol";
import { goTo } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { isShared } from "../../state/players";
import { movesIn } from "./move-numbers";

export function JungleRecords({ records }: { records: Records }): VNode {
  return (
    <>
      <ComputerSection records={records} />
      {/* Among a family, they may have played only games that others started. */}
      {(records.jungle.played > 0 || !isShared.value) && <FriendSection record={records.jungle} />}
    </>
  );
}

function ComputerSection({ records }: { records: Records }): VNode {
  const { records: words, odds } = t();
  const atOdds = [
    { heading: odds.records.given, levels: records.jungleOddsGiven },
    { heading: odds.records.received, levels: records.jungleOddsReceived },
  ].filter(({ levels }) => hasGames(levels));
  return (
    <Section picture="jungle" title={words.withComputer} record="computer">
      {(hasGames(records.jungleLevels) || atOdds.length === 0) && (
        <LevelsTable levels={records.jungleLevels} />
      )}
      {atOdds.map(({ heading, levels }) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          <LevelsTable levels={levels} />
        </Fragment>
      ))}
      <Figures figures={[["puzzle", words.puzzlesSolved, formatNumber(records.puzzlesSolved)]]} />
      {!isLittleOne.value && (
        <Button look="plain" icon="records" onPress={() => goTo({ screen: "ratings" })}>
          {t().ratings.title}
        </Button>
      )}
    </Section>
  );
}

function hasGames(levels: LevelRecord[]): boolean {
  return levels.some(({ wins, draws, losses }) => wins + draws + losses > 0);
}

function LevelsTable({ levels }: { levels: LevelRecord[] }): VNode {
  const { levelName, animals } = t().jungle;
  const rows = levels.map((record) => ({
    ...record,
    name: levelName(animals[record.level]),
    picture: record.level,
  }));
  return <ResultsTable rows={rows} />;
}

function FriendSection({ record }: { record: JungleRecord }): VNode {
  const { records: words, jungle } = t();
  const bars = record.recent.map(({ winner, plies }) => ({
    value: movesIn(plies),
    label: `${winner ? jungle.wins(jungle.sides[winner]) : jungle.draw} (${jungle.length(movesIn(plies))})`,
    look: winner ?? "drawn",
  }));
  return (
    <Section picture="handshake" title={words.withFriend} record="jungle">
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <>
          {isShared.value && <p class="aside">{t().duels.startedHere}</p>}
          <Figures
            figures={[
              ["games", words.played, formatNumber(record.played)],
              ["handshake", words.draws, formatNumber(record.draws)],
              ["redDisc", words.redWins, formatNumber(record.redWins)],
              ["blueSquare", words.blueWins, formatNumber(record.blueWins)],
            ]}
          />
          <Split parts={{ red: record.redWins, drawn: record.draws, blue: record.blueWins }} />
        </>
      )}
      <Chart title={words.recentLengths} bars={bars} />
    </Section>
  );
}
