import type { VNode } from "preact";
import { homeText } from "../../i18n";
import { Chip, type ChipProps } from "../../kit/components/chip";
import type { Day } from "../../protocol";
import { clock } from "../../state/clock";
import { goTo } from "../../state/navigation";
import { useCalendar } from "./use-calendar";

/** Always today's board. An earlier day that is unfinished waits in the calendar. */
export function dailyDoor(day: Day | undefined): ChipProps {
  const { menu } = homeText();

  function onOpen(): void {
    const today = clock().date;
    if (day?.date === today && (day.state === "done" || day.state === "locked"))
      goTo({ screen: "daily" });
    else goTo({ screen: "daily" }, { screen: "day", date: today });
  }

  return {
    game: "daily",
    picture: (day?.state === "done" && day.medal) || "sun",
    title: menu.daily,
    badge: day?.state === "playing" ? menu.resume : day?.state === "open" && menu.new,
    onOpen,
  };
}

export function DailyChip(): VNode {
  return <Chip {...dailyDoor(useCalendar()?.today)} />;
}
