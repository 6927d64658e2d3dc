import { useEffect, useState } from "preact/hooks";
import type { Calendar } from "../../protocol";
import { ask } from "../../state/backend";
import { clock, today } from "../../state/clock";

/** A month of daily boards, this one by default. It is read again when the date changes. */
export function useCalendar(month?: string): Calendar | undefined {
  const [calendar, setCalendar] = useState<Calendar>();
  useEffect(() => {
    const which = { kind: "calendar", today: clock(), month } as const;
    void ask({ type: "catalog", which }, "calendar").then((answer) => setCalendar(answer.calendar));
  }, [month, today.value]);
  return calendar;
}
