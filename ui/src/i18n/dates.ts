import { locale } from "./numbers";

function formatCalendar(date: Date, format: Intl.DateTimeFormatOptions): string {
  return date.toLocaleDateString(locale.value, { ...format, calendar: "gregory" });
}

/** The day of a moment, in the device's time zone. */
export function formatDate(unixSeconds: number, format: keyof typeof DAY_FORMATS = "year"): string {
  return formatCalendar(new Date(unixSeconds * 1000), { ...DAY_FORMATS[format], day: "numeric" });
}

const DAY_MS = 86_400_000;

/** "today" or "yesterday", or else a weekday or a date, which `onDay` fits into a sentence. */
export function formatRecentDay(unixSeconds: number, onDay: (day: string) => string): string {
  const midnight = (date: Date): number => new Date(date).setHours(0, 0, 0, 0);
  const date = new Date(unixSeconds * 1000);
  const daysAgo = Math.round((midnight(new Date()) - midnight(date)) / DAY_MS);
  if (daysAgo === 0 || daysAgo === 1)
    return new Intl.RelativeTimeFormat(locale.value, { numeric: "auto" }).format(-daysAgo, "day");
  const isThisWeek = daysAgo > 0 && daysAgo < 7;
  return onDay(
    isThisWeek ? formatCalendar(date, { weekday: "long" }) : formatDate(unixSeconds, "short"),
  );
}

/** A date or a month as a time in UTC, which has no days that a time zone skips. */
function inUtc(written: string): Date {
  return new Date(`${written.length === 7 ? `${written}-01` : written}T00:00Z`);
}

const DAY_FORMATS = {
  short: { month: "short" },
  long: { month: "long" },
  year: { month: "short", year: "numeric" },
} as const;

export function formatDay(date: string, format: keyof typeof DAY_FORMATS = "short"): string {
  return formatCalendar(inUtc(date), { ...DAY_FORMATS[format], day: "numeric", timeZone: "UTC" });
}

export function formatMonth(month: string): string {
  return formatCalendar(inUtc(month), { year: "numeric", month: "long", timeZone: "UTC" });
}

/** The weekdays' initials, from Monday. */
export function weekdayInitials(): string[] {
  // The first of January 2024 was a Monday.
  return [1, 2, 3, 4, 5, 6, 7].map((day) =>
    formatCalendar(inUtc(`2024-01-0${day}`), { weekday: "narrow", timeZone: "UTC" }),
  );
}

/** From 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return inUtc(date).getUTCDay() || 7;
}
