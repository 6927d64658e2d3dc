import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import { formatDate } from "../../i18n/dates";
import type { GameSummary } from "../../protocol";
import { useBookmark } from "../../state/bookmarks";
import { goTo } from "../../state/navigation";
import type { Route } from "../../state/routes";
import { Button } from "./button";
import { Icon, Picture } from "./icon";
import { Section } from "./section";

/** One game, finished or not, in a few words. */
export interface GameLine {
  game: GameSummary;
  picture: PictureName;
  title: string;
  /** How it ended, or how far it has come. */
  detail: string;
  /** Where its result is shown, once it is in the history. */
  route: Route;
  /** Where it is played, while it is in its slot. */
  slotRoute: Route;
}

export function GameWords({ line, note }: { line: GameLine; note?: string }): VNode {
  return (
    <span class="game-line">
      <Picture name={line.picture} />
      <span class="game-words">
        <strong>{line.title}</strong>
        <span>{line.detail}</span>
        {note && <small>{note}</small>}
      </span>
    </span>
  );
}

/** Finished games, each of which opens its result. The player comes back to the one they opened. */
export function GameList({ lines }: { lines: GameLine[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const [opened, setOpened] = useBookmark<number | null>(null, "opened game");
  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-past="${opened}"] button`)?.focus();
  }, []);

  function open({ game, route }: GameLine): void {
    setOpened(game.id);
    goTo(route);
  }

  return (
    <ol class="game-list" ref={list}>
      {lines.map((line) => (
        <li key={line.game.id} data-past={line.game.id}>
          <Button look="row" onPress={() => open(line)}>
            <GameWords line={line} />
            {line.game.endedAt !== null && <small>{formatDate(line.game.endedAt, "short")}</small>}
            <Icon name="next" />
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** The last few games, and the way to the rest. */
export function RecentGames({ lines, most }: { lines: GameLine[]; most: number }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <Section picture="lens" title={t().history.title} record="history">
      <GameList lines={lines.slice(0, most)} />
      {lines.length > most && (
        <div class="button-row">
          <Button look="plain" onPress={() => goTo({ screen: "history" })}>
            {t().history.all}
          </Button>
        </div>
      )}
    </Section>
  );
}
