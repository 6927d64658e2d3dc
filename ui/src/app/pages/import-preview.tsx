import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_RECORDS, lineOf } from "../../games/records";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Choice, Facts } from "../../kit/components/fields";
import { type GameLine, GameWords } from "../../kit/components/game-list";
import type { BackupPreview, MergedGame } from "../../protocol";
import { showToast } from "../../state/messages";
import { forgetScreensBelow } from "../../state/navigation";
import { updateOverview } from "../../state/overview";

/** What a backup holds, what an import would do to each unfinished game, and the choices. */
export function ImportPreview({
  preview,
  onClose,
}: {
  preview: BackupPreview;
  onClose(): void;
}): VNode {
  const { backup: words, merging } = t();
  const { records, games, unreadableGames, changesAnything } = preview;
  const [take, setTake] = useState<number[]>([]);
  const rivals = games.filter(({ outcome }) => outcome === "rival");
  const others = games.filter(({ outcome }) => outcome !== "rival" && outcome !== "same");
  const same = games.length - rivals.length - others.length;

  async function merge(): Promise<void> {
    onClose();
    // Any screen below may be showing a game that is about to be replaced.
    forgetScreensBelow();
    await updateOverview({ type: "import", take });
    showToast(t().backup.imported);
  }

  function choose(id: number, taken: boolean): void {
    setTake([...take.filter((other) => other !== id), ...(taken ? [id] : [])]);
  }

  function verdict(): string {
    if (changesAnything) return words.merges;
    const hasAll = unreadableGames.length === 0 && same === games.length;
    return hasAll ? words.nothingNew : merging.nothingToImport;
  }

  const actions = (
    <>
      <Button look="plain" onPress={onClose}>
        {t().cancel}
      </Button>
      <Button look="primary" onPress={merge}>
        {words.import}
      </Button>
    </>
  );
  return (
    <Dialog
      title={changesAnything ? words.previewTitle : words.title}
      onClose={onClose}
      actions={changesAnything ? actions : undefined}
    >
      {rivals.length > 0 && <p>{merging.bothKept}</p>}
      {games.length > same && (
        <ul class="merged-games" aria-label={merging.games}>
          {rivals.map((game) => (
            <Rivals key={game.theirs?.id} game={game} take={take} onChoose={choose} />
          ))}
          {others.map((game) => (
            <Outcome key={game} game={game} />
          ))}
        </ul>
      )}
      <p>{verdict()}</p>
      {same > 0 && changesAnything && <p class="aside">{merging.same(same)}</p>}
      {unreadableGames.length > 0 && <p>{merging.unreadable(unreadableGames.length)}</p>}
      <Facts facts={GAME_RECORDS.flatMap(({ totals }) => totals(records) ?? [])} />
    </Dialog>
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

interface RivalsProps {
  game: MergedGame;
  take: number[];
  onChoose(id: number, taken: boolean): void;
}

function Rivals({ game, take, onChoose }: RivalsProps): VNode | null {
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
