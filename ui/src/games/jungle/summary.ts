import { formatNumber, t } from "../../i18n";
import type { GameLine } from "../../kit/components/game-list";
import type { GameSummary, JungleResult, JungleSlot, Opponent, Records } from "../../protocol";
import type { Route } from "../../state/routes";
import { movesIn } from "./move-numbers";

export function describe(game: GameSummary): GameLine | null {
  if (game.game.kind !== "jungle") return null;
  const { id, opponent, odds, puzzle, result, moves } = game;
  const { history, jungle, modes, puzzles, records } = t();
  const titles = {
    computer: history.against(opponent ? jungle.levelName(jungle.animals[opponent.level]) : ""),
    friend: records.withFriend,
    practice: history.practiceOf(modes.jungle),
    puzzle: puzzles.puzzle(puzzle ?? 0),
    mistake: t().mistakes.one,
    lesson: t().jungleLessons.title,
    pasted: t().review.title,
  };
  return {
    game,
    picture: puzzle === null ? (opponent?.level ?? "jungle") : "puzzle",
    title: titles[game.game.slot],
    detail: [
      ...(result ? [outcomeOf(result, opponent)] : []),
      ...(odds ? [t().odds.atOdds] : []),
      history.moves(movesIn(moves)),
    ].join(" · "),
    route: { screen: "pastJungle", id },
    slotRoute: routeOf(game.game.slot, puzzle),
  };
}

function routeOf(slot: JungleSlot, puzzle: number | null): Route {
  if (slot === "friend" || slot === "computer" || slot === "practice")
    return { screen: "jungleGame", slot };
  return puzzle === null ? { screen: "jungle" } : { screen: "puzzle", number: puzzle };
}

function outcomeOf({ winner }: JungleResult, opponent: Opponent | null): string {
  const { history, records } = t();
  if (!winner) return history.outcomes.drawn;
  if (!opponent) return records[`${winner}Wins`];
  return history.outcomes[winner === opponent.side ? "lost" : "won"];
}

export function totals(records: Records): [string, string][] {
  const { jungle, jungleLevels, jungleOddsGiven, jungleOddsReceived, puzzlesSolved } = records;
  const games = [...jungleLevels, ...jungleOddsGiven, ...jungleOddsReceived].reduce(
    (sum, { wins, draws, losses }) => sum + wins + draws + losses,
    jungle.played,
  );
  return [
    [t().modes.jungle, t().backup.games(games)],
    [t().records.puzzlesSolved, formatNumber(puzzlesSolved)],
  ];
}
