import { useLayoutEffect, useState } from "preact/hooks";
import type { Calendar } from "../../protocol";
import { ask } from "../../state/backend";
import { clock, today } from "../../state/clock";

/** A month of daily boards, this one by default. It is read again when the date changes. */
export function useCalendar(month?: string): Calendar | undefined {
  const [calendar, setCalendar] = useState<Calendar>();
  useLayoutEffect(() => {
    const which = { kind: "calendar", today: clock(), month } as const;
    let isWanted = true;
    void ask({ type: "catalog", which }, "calendar").then(
      (answer) => isWanted && setCalendar(answer.calendar),
    );
    return () => {
      isWanted = false;
    };
  }, [month, today.value]);
  return calendar;
}
