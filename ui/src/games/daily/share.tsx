import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { CopyButton } from "../../kit/components/copy-button";
import type { DailyAttempt, Match3View, Medal } from "../../protocol";

const MEDAL_SIGNS: Record<Medal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };
const BARS = "▁▂▃▄▅▆▇█";
/** So that the line of bars fits a chat bubble. */
const MOVES_A_BAR = 3;

export interface SharedResult {
  date: string;
  score: number;
  medal: Medal | null;
  streak: number;
  /** Known for as long as the history has the game. */
  play?: { movePoints: number[]; hintsUsed: number };
}

export function sharedResultOf(
  { score, hintsUsed }: Match3View,
  { date, medal, streak, movePoints }: DailyAttempt,
): SharedResult {
  return { date, score, medal, streak, play: { movePoints, hintsUsed } };
}

/** A few lines for a chat. They give away nothing of the board. */
function shareText({ date, score, medal, streak, play }: SharedResult): string {
  const words = t().daily;
  const points = words.scored(formatNumber(score));
  const notes = [
    ...(play?.hintsUsed ? [t().coach.used(play.hintsUsed)] : []),
    ...(streak > 1 ? [words.streakOf(streak)] : []),
  ];
  const lines = [
    `${t().appName} · ${t().modes.daily} ${date}`,
    medal ? `${MEDAL_SIGNS[medal]} ${words.medals[medal]} · ${points}` : points,
    play ? barsOf(play.movePoints) : "",
    notes.join(" · "),
  ];
  return lines.filter(Boolean).join("\n");
}

function barsOf(movePoints: number[]): string {
  const sums = Array.from({ length: Math.ceil(movePoints.length / MOVES_A_BAR) }, (_, bar) =>
    movePoints.slice(bar * MOVES_A_BAR, (bar + 1) * MOVES_A_BAR).reduce((a, b) => a + b),
  );
  const top = Math.max(1, ...sums);
  return sums.map((sum) => BARS[Math.round((sum / top) * (BARS.length - 1))]).join("");
}

export function ShareButton({ result }: { result: SharedResult }): VNode {
  return <CopyButton label={t().daily.copy} text={shareText(result)} />;
}
