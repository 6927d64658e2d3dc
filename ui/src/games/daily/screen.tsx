import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../i18n";
import { formatDay } from "../../i18n/dates";
import { Header } from "../../kit/components/header";
import { ReplaceQuestion } from "../../kit/components/practice";
import { useLoaded } from "../../kit/components/use-loaded";
import { clock } from "../../state/clock";
import { goUp, replaceWith } from "../../state/navigation";
import { ModeGame } from "../modes/mode-game";
import { ModeTable } from "../modes/table";
import { canResume } from "../shared/resume";
import { DayCard, DayResultCard } from "./cards";
import { DailyHud } from "./hud";
import { practiceInTheWay } from "./practice";

const SLOT = { kind: "match3", mode: "daily" } as const;

function canResumeDay(date: string): Promise<boolean> {
  return canResume(SLOT, "match3", ({ view }) => view.daily?.date === date);
}

async function open(date: string): Promise<ModeGame> {
  return ModeGame.from(
    (await canResumeDay(date))
      ? { type: "reopen", game: SLOT }
      : { type: "dailyOpen", date, ...clock() },
  );
}

export function DayScreen({ date }: { date: string }): VNode | null {
  const inTheWay = useLoaded(
    useCallback(async () => ((await canResumeDay(date)) ? null : practiceInTheWay(date)), [date]),
  );
  const [agreed, setAgreed] = useState(false);
  if (inTheWay === undefined) return null;
  if (!inTheWay || agreed) return <Day date={date} />;
  return (
    <div class="page">
      <Header title={formatDay(date)} />
      <ReplaceQuestion
        game={inTheWay}
        onConfirm={() => setAgreed(true)}
        onClose={() => {}}
        onCancel={goUp}
      />
    </div>
  );
}

function Day({ date }: { date: string }): VNode | null {
  const game = useLoaded(useCallback(() => open(date), [date]));
  const view = game?.shown.value;
  if (!game || !view?.daily) return null;
  const { daily } = view;
  const words = t().daily;
  return (
    <ModeTable
      game={game}
      title={formatDay(daily.date)}
      hud={<DailyHud game={game} daily={daily} />}
      review={{ screen: "dayReview", date }}
      onRestart={async () =>
        (await practiceInTheWay(date)) ? replaceWith({ screen: "day", date }) : game.restart()
      }
      moreRules={[
        [{ picture: "gold" }, words.medalRule],
        [{ picture: "sun" }, words.firstCounts],
        [{ picture: "flame" }, words.streakRule],
      ]}
      openingCard={(start) => <DayCard daily={daily} counted={view.best} onStart={start} />}
      resultCard={(_, again, close) => (
        <DayResultCard
          view={view}
          daily={daily}
          review={{ screen: "dayReview", date }}
          onAgain={again}
          onClose={close}
        />
      )}
    />
  );
}
