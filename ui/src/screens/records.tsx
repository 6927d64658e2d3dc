import type { VNode } from "preact";
import { Chart } from "../components/chart";
import { Facts } from "../components/fields";
import { Page } from "../components/header";
import { Picture } from "../components/icon";
import { useLoaded } from "../components/use-loaded";
import { formatDay } from "../daily/dates";
import { formatDate, formatNumber, t } from "../i18n";
import type { Records as AllRecords, Dated, JungleRecord, Mode, ModeRecord } from "../protocol";
import { ask } from "../state/backend";

export const MODES: Mode[] = ["classic", "arcade", "endless"];

async function loadRecords(): Promise<AllRecords> {
  return (await ask({ type: "records" }, "records")).records;
}

export function Records(): VNode {
  const records = useLoaded(loadRecords);
  return (
    <Page title={t().records.title}>
      {records && <JourneySection record={records.journey} />}
      {records && <DailySection record={records.daily} />}
      {records &&
        MODES.map((mode) => <ModeSection key={mode} mode={mode} record={records.modes[mode]} />)}
      {records && <ComputerSection records={records} />}
      {records && <FriendSection record={records.jungle} />}
    </Page>
  );
}

function JourneySection({ record }: { record: AllRecords["journey"] }): VNode {
  const words = t().records;
  return (
    <section class="card" data-record="journey">
      <h2>{t().modes.journey}</h2>
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <Facts
          facts={[
            [words.played, formatNumber(record.played)],
            [words.levelsWon, formatNumber(record.levelsWon)],
            [words.stars, formatNumber(record.stars)],
            [words.longestChain, formatNumber(record.longestChain)],
          ]}
        />
      )}
    </section>
  );
}

function ModeSection({ mode, record }: { mode: Mode; record: ModeRecord }): VNode {
  const words = t().records;
  const { played, longestChain, bestScores, bestAtMilestone, recent } = record;

  return (
    <section class="card" data-record={mode}>
      <h2>{t().modes[mode]}</h2>
      {played + bestScores.length === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <>
          <Facts
            facts={[
              [words.played, played > 0 ? formatNumber(played) : null],
              [words.longestChain, formatNumber(longestChain)],
              [words.milestone, bestAtMilestone && formatNumber(bestAtMilestone.score)],
            ]}
          />
          <Scores best={bestScores} recent={recent} />
        </>
      )}
    </section>
  );
}

function DailySection({ record }: { record: AllRecords["daily"] }): VNode {
  const { records: words, daily } = t();
  return (
    <section class="card" data-record="daily">
      <h2>{t().modes.daily}</h2>
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <>
          <Facts
            facts={[
              [words.daysPlayed, formatNumber(record.played)],
              [daily.bestStreak, daily.days(record.bestStreak)],
              [daily.medals.gold, formatNumber(record.gold)],
              [daily.medals.silver, formatNumber(record.silver)],
              [daily.medals.bronze, formatNumber(record.bronze)],
            ]}
          />
          <Scores best={record.bestScores} recent={record.recent} />
        </>
      )}
    </section>
  );
}

function Scores({ best, recent }: { best: (Dated & { date?: string })[]; recent: Dated[] }): VNode {
  const words = t().records;
  const ranked = best.map((each, index) => ({ ...each, place: index + 1 }));
  return (
    <>
      <h3>{words.bestScores}</h3>
      <ol class="best-scores">
        {ranked.map(({ score, at, date, place }) => (
          <li key={place}>
            <strong>{formatNumber(score)}</strong>
            <span class="aside">{date ? formatDay(date, "year") : formatDate(at)}</span>
          </li>
        ))}
      </ol>
      <Chart
        title={words.recent}
        bars={recent.map(({ score }) => ({
          value: score,
          label: formatNumber(score),
          look: score === best[0]?.score ? "best" : "",
        }))}
      />
    </>
  );
}

function ComputerSection({ records }: { records: AllRecords }): VNode {
  const { records: words, jungle } = t();
  const met = records.jungleLevels.filter(({ wins, draws, losses }) => wins + draws + losses > 0);
  return (
    <section class="card" data-record="computer">
      <h2>{words.withComputer}</h2>
      {met.length === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <table class="results">
          <thead>
            <tr>
              {[words.level, words.won, words.drawn, words.lost].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {met.map(({ level, wins, draws, losses }) => (
              <tr key={level}>
                <th scope="row">
                  <Picture name={level} />
                  {jungle.levelName(jungle.animals[level])}
                </th>
                <td>{formatNumber(wins)}</td>
                <td>{formatNumber(draws)}</td>
                <td>{formatNumber(losses)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Facts facts={[[words.puzzlesSolved, formatNumber(records.puzzlesSolved)]]} />
    </section>
  );
}

function FriendSection({ record }: { record: JungleRecord }): VNode {
  const { records: words, jungle } = t();
  const bars = record.recent.map(({ winner, plies }) => ({
    value: plies,
    label: `${winner ? jungle.wins(jungle.sides[winner]) : jungle.draw} (${jungle.length(plies)})`,
    look: winner ?? "drawn",
  }));
  return (
    <section class="card" data-record="jungle">
      <h2>{words.withFriend}</h2>
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <Facts
          facts={[
            [words.played, formatNumber(record.played)],
            [words.redWins, formatNumber(record.redWins)],
            [words.blueWins, formatNumber(record.blueWins)],
            [words.draws, formatNumber(record.draws)],
          ]}
        />
      )}
      <Chart title={words.recentLengths} bars={bars} />
    </section>
  );
}
