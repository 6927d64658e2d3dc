// One player of a backup: who they are here, and what an import would do to their games.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { GAME_RECORDS } from "../../games/records";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { BareFace, PlayerName } from "../../kit/components/face";
import { Choice, Facts } from "../../kit/components/fields";
import type { Destination, PlayerPreview } from "../../protocol";
import { family, isShared, playerOf, quoteName } from "../../state/players";
import { MergedGames, type Taking } from "./merged-games";

interface Props extends Taking {
  arrival: PlayerPreview;
  /** Whether the backup has other players too. */
  isOneOfMany: boolean;
  onIdentify(destination: Destination): void;
}

export function Arrival({ arrival, isOneOfMany, onIdentify, ...taking }: Props): VNode {
  const { face, name, destination, games, unreadableGames, changesAnything } = arrival;
  const [isAsked, setAsked] = useState(destination === null);
  const same = games.filter(({ outcome }) => outcome === "same").length;
  const isAmongOthers = isOneOfMany || isShared.value;
  return (
    <section class="arrival">
      {(isOneOfMany || face || name) && (
        <h3>
          <BareFace face={face ?? "lion"} />
          <PlayerName player={{ face: face ?? "lion", name }} />
        </h3>
      )}
      {(isAsked || destination === null) && (
        <WhoIsThis destination={destination} canLeaveOut={isOneOfMany} onChange={onIdentify} />
      )}
      <MergedGames games={games} {...taking} />
      <Verdict arrival={arrival} isAmongOthers={isAmongOthers} hasAll={same === games.length} />
      {same > 0 && changesAnything && <p class="aside">{t().merging.same(same)}</p>}
      {unreadableGames.length > 0 && <p>{t().merging.unreadable(unreadableGames.length)}</p>}
      {isAmongOthers && !isAsked && destination !== null && (changesAnything || !isOneOfMany) && (
        <Button look="plain" onPress={() => setAsked(true)}>
          {t().familyBackup.change}
        </Button>
      )}
      {(!isOneOfMany || isAsked) && <Facts facts={totalsOf(arrival)} />}
    </section>
  );
}

function totalsOf(arrival: PlayerPreview): [string, string][] {
  const { records, gamesByLink, builtLevels, builtInZoo, studies } = arrival;
  const { backup, building, tabs, workshop } = t();
  const facts = GAME_RECORDS.flatMap(({ totals }) => totals(records));
  if (builtInZoo > 0) facts.push([tabs.names.zoo, building.thingsBuilt(builtInZoo)]);
  if (gamesByLink > 0) facts.push([tabs.names.friends, backup.games(gamesByLink)]);
  if (builtLevels > 0) facts.push([workshop.title, workshop.levels(builtLevels)]);
  if (studies > 0) facts.push([t().study.title, t().study.count(studies)]);
  return facts;
}

interface VerdictProps {
  arrival: PlayerPreview;
  isAmongOthers: boolean;
  hasAll: boolean;
}

function Verdict({ arrival, isAmongOthers, hasAll }: VerdictProps): VNode | null {
  const { destination, changesAnything, unreadableGames } = arrival;
  const { backup, merging, familyBackup: words } = t();
  if (!destination || destination.kind === "leftOut") return null;
  if (destination.kind === "new") return <p>{words.becomesNew}</p>;
  const gone = family.value.removed.find(({ player }) => player.number === destination.player);
  if (gone) return <p>{words.comesBack(quoteName(gone.player))}</p>;
  const here = playerOf(destination.player);
  const name = isAmongOthers && here && quoteName(here);
  if (changesAnything) return <p>{name ? words.mergesWith(name) : backup.merges}</p>;
  if (!hasAll || unreadableGames.length > 0) return <p>{merging.nothingToImport}</p>;
  return <p>{name ? words.nothingNewFor(name) : backup.nothingNew}</p>;
}

interface WhoProps {
  destination: Destination | null;
  canLeaveOut: boolean;
  onChange(destination: Destination): void;
}

function WhoIsThis({ destination, canLeaveOut, onChange }: WhoProps): VNode {
  const words = t().familyBackup;
  const options: Record<string, ComponentChildren> = {};
  for (const player of family.value.players) {
    options[player.number] = (
      <>
        <BareFace face={player.face} />
        {isShared.value || player.name ? <PlayerName player={player} /> : words.mine}
      </>
    );
  }
  options.new = words.newPlayer;
  if (canLeaveOut) options.leftOut = words.leftOut;
  return (
    <Choice
      label={words.whoIsThis}
      value={destination?.kind === "player" ? `${destination.player}` : (destination?.kind ?? "")}
      options={options}
      onChange={(kind) =>
        onChange(
          kind === "new" || kind === "leftOut"
            ? { kind }
            : { kind: "player", player: Number(kind) },
        )
      }
    />
  );
}
