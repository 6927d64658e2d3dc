import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PictureName } from "../../art/names.ts";
import { Button } from "../components/button";
import { Page } from "../components/header";
import { Strip } from "../components/strip";
import { t } from "../i18n";
import type { JungleSlot, JungleSummary } from "../protocol";
import { goTo } from "../state/navigation";
import { overview, updateOverview } from "../state/overview";
import { opponentName } from "./speech";

function gameIn(slot: JungleSlot): JungleSummary | undefined {
  return overview.value.jungleGames.find((game) => game.slot === slot);
}

/** The ways to play Jungle. Each keeps a game of its own. */
export function JungleLobby(): VNode {
  useLayoutEffect(() => void updateOverview(), []);
  const { jungleOpponent, puzzles } = overview.value;
  const puzzle = gameIn("puzzle")?.puzzle;
  return (
    <Page title={t().modes.jungle}>
      <Seat slot="computer" picture={jungleOpponent.level} />
      <Seat slot="friend" picture="handshake" />
      <Strip
        game="puzzles"
        picture="puzzle"
        title={t().puzzles.title}
        line={t().puzzles.solvedOf(puzzles.solved, puzzles.total)}
        resumes={Boolean(puzzle)}
        onOpen={() => (puzzle ? goTo("puzzles", `puzzle-${puzzle}`) : goTo("puzzles"))}
      />
      {gameIn("practice") && <Seat slot="practice" picture="lens" />}
      <div class="actions">
        <Button look="quiet" icon="help" onPress={() => goTo("jungleRules")}>
          {t().jungle.rules.title}
        </Button>
      </div>
    </Page>
  );
}

interface SeatProps {
  slot: Exclude<JungleSlot, "puzzle">;
  picture: PictureName;
}

function Seat({ slot, picture }: SeatProps): VNode {
  const game = gameIn(slot);
  const [title, line] = t().jungle.seats[slot];
  const against = game?.opponent ? [opponentName(game.opponent)] : [];
  return (
    <Strip
      game={slot}
      picture={picture}
      title={title}
      line={game ? [...against, t().menu.movesPlayed(game.plies)].join(" · ") : line}
      resumes={game !== undefined}
      onOpen={() => goTo(`jungle-${slot}`)}
    />
  );
}
