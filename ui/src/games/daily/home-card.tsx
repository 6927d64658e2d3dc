import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { clock } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { inProgressAt } from "../../state/overview";
import { useCalendar } from "./use-calendar";

/** Always today's board. An earlier day that is unfinished waits in the calendar. */
export function DailyCard(): VNode {
  const calendar = useCalendar();
  const { daily: words, menu, modes } = homeText();
  const day = calendar?.today;

  function open(): void {
    const today = clock().date;
    if (day?.date === today && (day.state === "done" || day.state === "locked"))
      goTo({ screen: "daily" });
    else goTo({ screen: "daily" }, { screen: "day", date: today });
  }

  function standing(): string {
    // A blank keeps the card's height until Rust has answered.
    if (!day) return "\u00a0";
    if (day.state === "locked") return words.noBoard;
    if (day.score === null) return words.ready;
    const movesLeft = inProgressAt({ kind: "daily", slot: day.date })?.movesLeft;
    return movesLeft ? menu.movesLeft(movesLeft) : menu.points(day.score);
  }

  const streak = calendar?.streak ? words.streakOf(calendar.streak) : false;
  return (
    <GameCard
      game="daily"
      picture={(day?.state === "done" && day.medal) || "sun"}
      title={modes.daily}
      line={standing()}
      flag={day?.state === "playing" ? menu.resume : streak}
      onOpen={open}
    />
  );
}
