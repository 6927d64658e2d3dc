import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { formatNumber, t } from "../../i18n";
import { formatDay, formatMonth, weekdayInitials, weekdayOf } from "../../i18n/dates";
import { Button } from "../../kit/components/button";
import { Page } from "../../kit/components/header";
import { Picture } from "../../kit/components/icon";
import { Figures } from "../../kit/components/section";
import type { Calendar, Day } from "../../protocol";
import { goTo, routeParam } from "../../state/navigation";
import { inProgressAt, updateOverview } from "../../state/overview";
import { isShared } from "../../state/players";
import { openGame } from "../shared/start";
import { FamilyScores } from "./family-scores";
import { ShareButton, type SharedResult, sharedResultOf } from "./share";
import { useCalendar } from "./use-calendar";

export function CalendarScreen(): VNode {
  const [month, setMonth] = routeParam("month");
  const calendar = useCalendar(month);
  useLayoutEffect(() => void updateOverview(), []);
  // Rust gives today's month in place of one with no board, and the address follows.
  useLayoutEffect(
    () => void (month && calendar && calendar.month !== month && setMonth(calendar.month)),
    [calendar],
  );
  return (
    <Page title={t().modes.daily} spreads>
      {calendar && <Today calendar={calendar} />}
      {calendar && isShared.value && (
        <FamilyScores
          key={calendar.today.date}
          date={calendar.today.date}
          title={t().players.familyScores}
        />
      )}
      {calendar && <Month calendar={calendar} onTurn={setMonth} />}
    </Page>
  );
}

function Today({ calendar: { today, streak, bestStreak } }: { calendar: Calendar }): VNode {
  const words = t().daily;
  const { date, state, score, medal } = today;
  const done = state === "done" && score !== null;
  const shared = useSharedResult(today, streak);
  const isPractising = inProgressAt({ kind: "daily", slot: "again" })?.date === date;
  const action =
    state === "playing" || isPractising ? t().menu.resume : done ? words.practise : t().play;
  return (
    <section class="card today">
      <div class="today-head">
        <Picture name={(done && medal) || "sun"} />
        <div>
          <h2>{formatDay(date, "long")}</h2>
          <p class="aside">{done ? resultOf(today) : words.sameForAll}</p>
        </div>
      </div>
      <Figures
        figures={[
          ["flame", words.streak, words.days(streak)],
          ["trophy", words.bestStreak, bestStreak > streak ? words.days(bestStreak) : null],
        ]}
      />
      <div class="button-row">
        {shared && <ShareButton result={shared} />}
        {today.game !== null && (
          <Button look="plain" onPress={() => open(today)}>
            {t().history.result}
          </Button>
        )}
        <Button
          look={done ? "plain" : "primary"}
          disabled={state === "locked"}
          onPress={() => goTo({ screen: "day", date })}
        >
          {action}
        </Button>
      </div>
    </section>
  );
}

/** What the day's result card copies. It is fetched ahead, since a copy must follow its tap at once. */
function useSharedResult(
  { date, state, score, medal, game }: Day,
  streak: number,
): SharedResult | null {
  const [ofGame, setOfGame] = useState<SharedResult | null>(null);
  useEffect(() => {
    if (game === null) return;
    void openGame({ kind: "past", id: game }, "match3").then((view) =>
      setOfGame(view.daily && sharedResultOf(view, view.daily)),
    );
  }, [game]);
  if (game !== null) return ofGame?.date === date ? ofGame : null;
  return state === "done" && score !== null ? { date, score, medal, streak } : null;
}

/** A finished day opens its result, for as long as the history has it. */
function open({ date, game }: Day): void {
  goTo(game === null ? { screen: "day", date } : { screen: "pastDay", id: game });
}

function Month({ calendar, onTurn }: { calendar: Calendar; onTurn(month: string): void }): VNode {
  const words = t().daily;
  const turn = (month: string | null, icon: "back" | "next", label: string): VNode => (
    <Button
      look="round"
      icon={icon}
      label={label}
      disabled={!month}
      repeats
      onPress={() => month && onTurn(month)}
    />
  );
  return (
    <section class="card month">
      <div class="month-head">
        {turn(calendar.previous, "back", words.earlier)}
        <h2 aria-live="polite">{formatMonth(calendar.month)}</h2>
        {turn(calendar.next, "next", words.later)}
      </div>
      <div class="days weekdays" aria-hidden="true">
        {weekdayInitials().map((name, weekday) => (
          <span key={weekday}>{name}</span>
        ))}
      </div>
      <ol class="days">
        {calendar.days.map((day) => (
          <li
            key={day.date}
            class={`day ${day.state}${day.inStreak ? " in-streak" : ""}`}
            style={{ gridColumn: weekdayOf(day.date) }}
          >
            <DayButton day={day} isToday={day.date === calendar.today.date} />
          </li>
        ))}
      </ol>
      <p class="aside">{words.streakRule}</p>
    </section>
  );
}

function DayButton({ day, isToday }: { day: Day; isToday: boolean }): VNode {
  const { date, state, medal } = day;
  const number = Number(date.slice(-2));
  if (state === "locked") return <span>{number}</span>;
  const notes = { open: [], playing: [t().menu.resume], done: [resultOf(day)] }[state];
  return (
    <Button
      look={isToday && state !== "done" ? "primary" : "plain"}
      label={t().cellLabel([formatDay(date, "long"), ...notes])}
      onPress={() => open(day)}
    >
      {number}
      {state === "done" && medal && <Picture name={medal} />}
    </Button>
  );
}

function resultOf({ score, medal }: Day): string {
  const points = t().daily.scored(formatNumber(score ?? 0));
  return medal ? `${t().daily.medals[medal]} · ${points}` : points;
}
