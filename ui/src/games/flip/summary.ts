import { t } from "../../i18n";
import type { GameLine } from "../../kit/components/game-list";
import type { FlipLevel, GameSummary, Records, Tally, Verdict } from "../../protocol";
import { LEVELS } from "./seats";

type Counts = Pick<Tally, "wins" | "draws" | "losses">;

/** Rust numbers the levels from 1, and has null for a friend. */
function levelOf(number: number | null): FlipLevel | null {
  return LEVELS[(number ?? 0) - 1] ?? null;
}

export function tallyOf({ tallies }: Records, level: FlipLevel | null): Counts {
  const tally = tallies.find((tally) => tally.game === "flip" && levelOf(tally.level) === level);
  return tally ?? { wins: 0, draws: 0, losses: 0 };
}

export function gamesIn({ wins, draws, losses }: Counts): number {
  return wins + draws + losses;
}

export function describe(game: GameSummary): GameLine | null {
  if (game.game.kind !== "flip") return null;
  const { flip, history } = t();
  const level = levelOf(game.level);
  const outcome = game.verdict ? [outcomeOf(game.verdict, level)] : [];
  return {
    game,
    picture: level ? `face-${level}` : "flip",
    title: level ? flip.against(flip.levels[level].name) : flip.withFriend,
    detail: [...outcome, history.moves(game.moves)].join(" · "),
    route: { screen: "pastFlip", id: game.id },
    slotRoute: { screen: "flipGame", slot: game.game.slot },
  };
}

function outcomeOf(verdict: Verdict, level: FlipLevel | null): string {
  const { flip, history } = t();
  if (verdict === "draw") return history.outcomes.drawn;
  if (level) return history.outcomes[verdict === "win" ? "won" : "lost"];
  return flip.playerWon(flip.players[verdict === "win" ? "near" : "far"]);
}

export function totals(records: Records): [string, string][] {
  const games = [...LEVELS, null].reduce((sum, level) => sum + gamesIn(tallyOf(records, level)), 0);
  return [[t().modes.flip, t().backup.games(games)]];
}
