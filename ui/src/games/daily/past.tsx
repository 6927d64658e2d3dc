import type { VNode } from "preact";
import { formatDay } from "../../i18n/dates";
import { GameLayout } from "../../kit/components/game-layout";
import { goUp, replaceWith } from "../../state/navigation";
import { usePastGame } from "../modes/past";
import { DayResultCard } from "./cards";
import { DailyHud } from "./hud";

/** The result of a day's first attempt. */
export function PastDayScreen({ id }: { id: number }): VNode | null {
  const game = usePastGame(id);
  const view = game?.shown.value;
  if (!game || !view?.daily) return null;
  const { daily } = view;
  return (
    <>
      <GameLayout title={formatDay(daily.date)} board={game.board}>
        <DailyHud game={game} daily={daily} />
      </GameLayout>
      <DayResultCard
        view={view}
        daily={daily}
        review={{ screen: "pastGameReview", id }}
        recalled
        onAgain={() => replaceWith({ screen: "day", date: daily.date })}
        onClose={goUp}
      />
    </>
  );
}
