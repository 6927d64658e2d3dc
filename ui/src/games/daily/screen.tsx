import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../i18n";
import { formatDay } from "../../i18n/dates";
import { Header } from "../../kit/components/header";
import { useLoaded } from "../../kit/components/use-loaded";
import { goUp, replaceWith, screen } from "../../state/navigation";
import { ModeGame } from "../modes/mode-game";
import { ModePlayArea } from "../modes/play-area";
import { raceOnDay } from "../shared/challenges/race-on-day";
import { ReplaceQuestion } from "../shared/review/practice";
import { gameInTheWay, startGame, useStart } from "../shared/start";
import { DayCard, DayResultCard } from "./cards";
import { DailyHud } from "./hud";

/** An attempt that is a race is played as one, whichever door the player came by. */
export function DayScreen({ date }: { date: string }): VNode | null {
  async function redirect(): Promise<{ isRace: boolean }> {
    const id = await raceOnDay(date);
    if (id !== undefined && screen.peek() === "day") replaceWith({ screen: "race", id });
    return { isRace: id !== undefined };
  }
  const found = useLoaded(useCallback(redirect, [date]));
  return found && !found.isRace ? <Attempt date={date} /> : null;
}

function Attempt({ date }: { date: string }): VNode | null {
  const spec = { kind: "daily", date } as const;
  const { game, inTheWay, replace } = useStart(
    async (ifExists) => new ModeGame(await startGame(spec, "match3", ifExists)),
  );
  if (inTheWay) {
    return (
      <div class="page">
        <Header title={formatDay(date)} />
        <ReplaceQuestion onConfirm={replace} onClose={() => {}} onCancel={goUp} />
      </div>
    );
  }
  const view = game?.shown.value;
  if (!game || !view?.daily) return null;

  // If practice on another day is in the way, a new visit to this screen asks about it.
  const restart = (): Promise<void> =>
    game.restart(spec, view.isOver ? "continue" : "replace").catch((error) => {
      if (gameInTheWay(error)) replaceWith({ screen: "day", date });
    });

  const { daily } = view;
  const words = t().daily;
  return (
    <ModePlayArea
      game={game}
      title={formatDay(daily.date)}
      hud={<DailyHud game={game} daily={daily} />}
      review={{ screen: "dayReview", date }}
      onRestart={restart}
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
