import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Choice } from "../../../kit/components/fields";
import { Picture } from "../../../kit/components/icon";
import type { JungleLevel, JungleView, Side } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import { overview } from "../../../state/overview";
import { usePractice } from "../../shared/review/practice";
import { startGame } from "../../shared/start";
import { StartSheet } from "../../shared/turns/start-sheet";
import { ANIMALS } from "../../shared/turns/token";

type Against = "computer" | "friend" | "link";

const LEVELS: JungleLevel[] = [...ANIMALS, "parrot"];

/** Chooses whom to play from a study's position, and with which side. */
export function PlayOnSheet({ view, onClose }: { view: JungleView; onClose(): void }): VNode {
  const [against, setAgainst] = useState<Against>("computer");
  const [level, setLevel] = useState(overview.peek().jungleOpponent.level);
  const [side, setSide] = useState(view.turn);
  const { playOn: words, jungle, ladder } = t();
  const computer = against === "computer" ? { level, side } : {};
  const [practise, question] = usePractice(
    { kind: "practice", game: view.game, moves: view.history.length, ...computer },
    "jungle",
    () => goTo({ screen: "jungleGame", slot: "practice" }),
  );

  async function invite(): Promise<void> {
    const { options, position } = view;
    const spec = { kind: "jungleInvitation", options, position, side } as const;
    const { id } = await startGame(spec, "jungle", "continue");
    goTo({ screen: "jungleLink", id });
  }

  const nameSide = (one: Side): string =>
    one === view.turn ? words.movesFirst(jungle.sides[one]) : jungle.sides[one];
  const portraits = LEVELS.map((one) => [
    one,
    <>
      <Picture name={one} />
      {ladder.characters[one].name}
    </>,
  ]);
  return (
    <>
      <StartSheet
        title={words.title}
        onStart={against === "link" ? invite : practise}
        onClose={onClose}
      >
        <Choice<Against>
          label={words.against}
          hidesLabel
          value={against}
          options={words.rivals}
          onChange={setAgainst}
        />
        {against !== "friend" && (
          <Choice<Side>
            label={words.side}
            value={side}
            options={{ red: nameSide("red"), blue: nameSide("blue") }}
            onChange={setSide}
          />
        )}
        {against === "computer" && (
          <div class="play-on-levels">
            <Choice<JungleLevel>
              label={jungle.options.level}
              value={level}
              options={Object.fromEntries(portraits)}
              onChange={setLevel}
            />
          </div>
        )}
        <p class="aside">{against === "link" ? words.byLink : words.isPractice}</p>
      </StartSheet>
      {question}
    </>
  );
}
