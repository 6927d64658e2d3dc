import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../components/button";
import { Title } from "../components/header";
import { Picture } from "../components/icon";
import { Strip } from "../components/strip";
import { formatDay, today } from "../daily/dates";
import { useCalendar } from "../daily/use-calendar";
import { t } from "../i18n";
import { TileRow } from "../match3/tile-row";
import type { Lesson, Mode } from "../protocol";
import { goTo } from "../state/navigation";
import { overview, updateOverview } from "../state/overview";

export function Home(): VNode {
  useLayoutEffect(() => void updateOverview(), []);
  const { jungleGames, practice } = overview.value;
  const jungle = jungleGames.find(({ slot }) => slot === "computer" || slot === "friend");
  return (
    <div class="home">
      <header class="brand">
        <div class="brand-animals">
          <Picture name="elephant" />
          <Picture name="lion" />
          <Picture name="rat" />
        </div>
        <Title>{t().appName}</Title>
      </header>
      <div class="menu">
        <JourneyCard />
        <Match3Card mode="classic">
          <TileRow tiles="1 1 1" />
        </Match3Card>
        <Match3Card mode="arcade">
          <TileRow tiles="stripe bomb" />
        </Match3Card>
        <Match3Card mode="endless">
          <TileRow tiles="2 3" />
        </Match3Card>
        <GameCard
          game="jungle"
          best={0}
          progress={jungle ? t().menu.movesPlayed(jungle.plies) : null}
        >
          <Picture name="tiger" />
          <Picture name="wolf" />
        </GameCard>
        <DailyCard />
      </div>
      <div class="actions">
        {practice.match3 && (
          <Button look="quiet" icon="play" onPress={() => goTo("practice")}>
            {t().modes.practice}
          </Button>
        )}
        {practice.journeyLevel !== null && (
          <Button look="quiet" icon="play" onPress={() => goTo("journeyPractice")}>
            {t().menu.levelPractice(practice.journeyLevel)}
          </Button>
        )}
        <Button look="quiet" icon="records" onPress={() => goTo("records")}>
          {t().records.title}
        </Button>
        <Button look="quiet" icon="settings" onPress={() => goTo("settings")}>
          {t().settings.title}
        </Button>
      </div>
    </div>
  );
}

function JourneyCard(): VNode {
  const { current, region, stars, inProgress } = overview.value.journey;
  const { journey, menu, modes } = t();
  const open = (): void =>
    inProgress ? goTo("journey", `level-${inProgress.level}`) : goTo("journey");
  return (
    <Button look="card" onPress={open}>
      <span class="menu-journey" data-game="journey">
        <span class="menu-kicker">
          {inProgress && inProgress.level !== current
            ? modes.journey
            : `${modes.journey} · ${journey.regions[region]}`}
        </span>
        <strong>{journey.level(inProgress?.level ?? current)}</strong>
        <span class="menu-line">
          <Picture name="star" />
          {inProgress
            ? `${journey.stars(stars)} · ${menu.movesLeft(inProgress.movesLeft)}`
            : journey.stars(stars)}
        </span>
      </span>
      <span class="menu-play">{inProgress ? menu.resume : t().play}</span>
    </Button>
  );
}

function DailyCard(): VNode {
  const calendar = useCalendar();
  const { daily: words, menu, modes } = t();
  const day = calendar?.today;
  const inSlot = overview.value.dailyInProgress;
  // Today's attempt comes before any other day's.
  const unfinished = day?.state === "playing" && inSlot?.date !== day.date ? null : inSlot;

  function open(): void {
    const date = unfinished?.date ?? today();
    if (day?.date === date && day.state === "done") goTo("daily");
    else goTo("daily", `day-${date}`);
  }

  function line(): (string | false)[] {
    if (!day) return [];
    if (unfinished)
      return [
        unfinished.date !== day.date && formatDay(unfinished.date),
        menu.movesLeft(unfinished.movesLeft),
      ];
    const streak = calendar.streak > 0 && words.streakOf(calendar.streak);
    return day.score === null ? [streak || words.ready] : [menu.points(day.score), streak];
  }

  return (
    <Strip
      game="daily"
      picture={(day?.state === "done" && day.medal) || "sun"}
      title={modes.daily}
      line={line().filter(Boolean).join(" · ") || words.ready}
      resumes={unfinished !== null || day?.state === "playing"}
      onOpen={open}
    />
  );
}

function Match3Card({ mode, children }: { mode: Mode; children: ComponentChildren }): VNode {
  const { best, inProgress } = overview.value.modes[mode];
  const { movesLeft, points } = t().menu;
  const progress =
    inProgress &&
    (inProgress.movesLeft === null ? points(inProgress.score) : movesLeft(inProgress.movesLeft));
  return (
    <GameCard game={mode} best={best} progress={progress}>
      {children}
    </GameCard>
  );
}

interface CardProps {
  game: Lesson;
  best: number;
  /** How far an unfinished game has come. */
  progress: string | null;
  children: ComponentChildren;
}

function GameCard({ game, best, progress, children }: CardProps): VNode {
  const { menu, modes } = t();
  return (
    <Button look="card" onPress={() => goTo(game)}>
      <span class="menu-art">{children}</span>
      <strong data-game={game}>{modes[game]}</strong>
      <span class="menu-line">{progress ?? menu.taglines[game]}</span>
      <span class="menu-foot">
        {progress && <span class="menu-resume">{menu.resume}</span>}
        {best > 0 && <span class="menu-best">{menu.best(best)}</span>}
      </span>
    </Button>
  );
}
