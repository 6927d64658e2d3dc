import type { VNode } from "preact";
import { t } from "../../../i18n";
import { Header } from "../../../kit/components/header";
import type { GameSpec } from "../../../protocol";
import { failureOf } from "../../../state/backend";
import { showToast } from "../../../state/messages";
import { goUp, replaceWith } from "../../../state/navigation";
import { overview } from "../../../state/overview";
import { startGame } from "../../shared/start";
import { NewGameSheet } from "../new-game-sheet";

/** Begins an invitation or a rematch, whose board takes the place of this screen. */
export async function beginByLink(spec: GameSpec): Promise<void> {
  try {
    const { id } = await startGame(spec, "jungle", "continue");
    replaceWith({ screen: "jungleLink", id });
  } catch (error) {
    if (failureOf(error).code !== "tooManyGames") throw error;
    showToast(t().jungleLink.tooMany);
  }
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
