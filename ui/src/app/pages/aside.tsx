import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { lineOf } from "../../games/records";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import { type GameLine, GameWords } from "../../kit/components/game-list";
import { Page } from "../../kit/components/header";
import { goTo } from "../../state/navigation";
import { makeChange, overview } from "../../state/overview";

/** The games that an import found no slot for. */
export function Aside(): VNode {
  const words = t().aside;
  const lines = overview.value.aside.flatMap(lineOf);
  const [unwanted, setUnwanted] = useState<GameLine | null>(null);

  async function playOn({ game, slotRoute }: GameLine): Promise<void> {
    await makeChange({ kind: "bringBack", id: game.id });
    goTo(slotRoute);
  }

  return (
    <Page title={words.title}>
      <section class="card">
        <p class="aside">{lines.length > 0 ? words.purpose : words.none}</p>
        <ul class="merged-games">
          {lines.map((line) => (
            <li key={line.game.id}>
              <GameWords line={line} />
              <div class="button-row">
                <Button look="plain" onPress={() => setUnwanted(line)}>
                  {words.discard}
                </Button>
                <Button look="primary" onPress={() => playOn(line)}>
                  {t().menu.resume}
                </Button>
              </div>
            </li>
          ))}
        </ul>
      </section>
      {unwanted && (
        <Confirm
          title={words.discardTitle}
          warning={words.discardWarning(unwanted.title, unwanted.detail)}
          yes={words.discard}
          onConfirm={() => makeChange({ kind: "discardAside", id: unwanted.game.id })}
          onClose={() => setUnwanted(null)}
        />
      )}
    </Page>
  );
}
