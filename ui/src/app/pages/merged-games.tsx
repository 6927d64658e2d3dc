import type { VNode } from "preact";
import { lineOf } from "../../games/records";
import { t } from "../../i18n";
import { Choice } from "../../kit/components/fields";
import { type GameLine, GameWords } from "../../kit/components/game-list";
import type { MergedGame } from "../../protocol";

export interface Taking {
  /** The backup's games that are to have their slots. */
  take: number[];
  onChoose(id: number, taken: boolean): void;
}

/** What an import would do to each unfinished game, and the choices. */
export function MergedGames({ games, ...taking }: Taking & { games: MergedGame[] }): VNode | null {
  const words = t().merging;
  const rivals = games.filter(({ outcome }) => outcome === "rival");
  const others = games.filter(({ outcome }) => outcome !== "rival" && outcome !== "same");
  if (rivals.length + others.length === 0) return null;
  return (
    <>
      {rivals.length > 0 && <p>{words.bothKept}</p>}
      <ul class="merged-games" aria-label={words.games}>
        {rivals.map((game) => (
          <Rivals key={game.theirs?.id} game={game} {...taking} />
        ))}
        {others.map((game) => (
          <Outcome key={game} game={game} />
        ))}
      </ul>
    </>
  );
}

function linesOf({ ours, theirs }: MergedGame): { ours?: GameLine; theirs?: GameLine } {
  return {
    ours: ours ? lineOf(ours)[0] : undefined,
    theirs: theirs ? lineOf(theirs)[0] : undefined,
  };
}

function Outcome({ game }: { game: MergedGame }): VNode | null {
  const { ours, theirs } = linesOf(game);
  const line = theirs ?? ours;
  if (!line || game.outcome === "rival" || game.outcome === "same") return null;
  return (
    <li>
      <GameWords line={line} note={t().merging.outcomes[game.outcome]} />
    </li>
  );
}

function Rivals({ game, take, onChoose }: Taking & { game: MergedGame }): VNode | null {
  const { ours, theirs } = linesOf(game);
  if (!ours || !theirs) return null;
  const words = t().merging;
  const taken = take.includes(theirs.game.id);
  const option = (where: string, { title, detail }: GameLine): VNode => (
    <>
      <small>{where}</small>
      <strong>{title}</strong>
      <small>{detail}</small>
    </>
  );
  return (
    <li>
      <Choice
        label={words.choose}
        value={taken ? "theirs" : "ours"}
        options={{ ours: option(words.ours, ours), theirs: option(words.theirs, theirs) }}
        onChange={(side) => onChoose(theirs.game.id, side === "theirs")}
      />
    </li>
  );
}
