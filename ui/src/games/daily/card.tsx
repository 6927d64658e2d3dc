import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { inProgressAt } from "../../state/overview";
import { dailyDoor } from "./chip";
import { useCalendar } from "./use-calendar";

/** Today's board, on the Games tab. */
export function DailyCard(): VNode {
  const calendar = useCalendar();
  const { daily: words, menu, modes } = t();
  const day = calendar?.today;

  function standing(): string {
    // A blank keeps the card's height until Rust has answered.
    if (!day) return "\u00a0";
    if (day.state === "locked") return words.noBoard;
    const streak = calendar.streak > 0 && words.streakOf(calendar.streak);
    if (day.score === null) return streak || words.ready;
    const movesLeft = inProgressAt({ kind: "daily", slot: day.date })?.movesLeft;
    if (movesLeft) return menu.movesLeft(movesLeft);
    return streak ? `${menu.points(day.score)}\n${streak}` : menu.points(day.score);
  }

  return <GameCard {...dailyDoor(day)} title={modes.daily} line={standing()} />;
}
