import type { DayState, GameSummary } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { overview, updateOverview } from "../../state/overview";

async function stateOf(date: string): Promise<DayState | undefined> {
  const request = { type: "dailyCalendar", ...clock(), month: date.slice(0, 7) } as const;
  const { calendar } = await ask(request, "calendar");
  return calendar.days.find((day) => day.date === date)?.state;
}

/** The unfinished practice on another day's board that opening this one would replace. */
export async function practiceInTheWay(date: string): Promise<GameSummary | null> {
  await updateOverview();
  for (const game of overview.value.inProgress) {
    if (!game.date || game.date === date || (await stateOf(game.date)) !== "done") continue;
    return (await stateOf(date)) === "done" ? game : null;
  }
  return null;
}
