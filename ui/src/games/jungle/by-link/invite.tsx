import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Header } from "../../../kit/components/header";
import type { GameSpec } from "../../../protocol";
import { goUp, replaceWith } from "../../../state/navigation";
import { overview } from "../../../state/overview";
import { startGame } from "../../shared/start";
import { NewGameSheet } from "../new-game-sheet";

/** Begins an invitation or a rematch, whose board takes the place of this screen. */
export async function beginByLink(spec: GameSpec): Promise<void> {
  const { id } = await startGame(spec, "jungle", "continue");
  replaceWith({ screen: "jungleLink", id });
}

/** The rules, the odds and the side of a game by link. */
export function InviteScreen(): VNode {
  return (
    <div class="page">
      <Header title={t().modes.jungle} />
      <NewGameSheet
        setup={{ options: overview.value.jungleOptions, side: "red" }}
        onStart={({ options, odds, side = "red" }) =>
          beginByLink({ kind: "jungleInvitation", options, odds, side })
        }
        onClose={goUp}
      />
    </div>
  );
}
