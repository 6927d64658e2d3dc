import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { feedback } from "../../../audio/feedback";
import { t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { useReadAloud } from "../../../kit/components/read-aloud";
import { useShortcuts } from "../../../kit/components/use-shortcuts";
import { announce } from "../../../state/messages";
import { trackDialog } from "../../../state/navigation";
import type { LevelGame } from "../game";
import { AimInput } from "./aim-input";
import { type Aim, promptOf } from "./aiming";
import { SeatNote } from "./note";
import { Seat } from "./seat";
import { powerSentence } from "./words";

interface Props {
  game: LevelGame;
  /** True while a card lies over the level. */
  covered: boolean;
}

/** The team under the board. A teammate that is ready is picked up, and any other explains itself. */
export function TeamBar({ game, covered }: Props): VNode {
  const { aiming, team } = game;
  const view = game.shown.value;
  const members = team.shown.value;
  const aim = aiming.current.value;
  const input = useMemo(() => new AimInput(aiming), [aiming]);
  const [explained, setExplained] = useState<number | null>(null);
  useLayoutEffect(() => input.listen(), [input]);
  const isAiming = aim !== null;
  useLayoutEffect(() => (isAiming ? trackDialog(() => aiming.cancel()) : undefined), [isAiming]);

  // Rust's newest word, which a ring that is still filling has not caught up with.
  const canAim = (teammate: number): boolean => Boolean(game.latest.team[teammate]?.aims.length);

  /** `byKey` takes the focus to the board, for the keyboard and for a screen reader. */
  function press(teammate: number, byKey: boolean): void {
    if (document.querySelector("dialog[open]")) return;
    feedback("select", "select");
    aiming.cancel();
    if (aim?.teammate === teammate) return;
    if (canAim(teammate)) void game.pickUp(teammate, byKey);
    else setExplained(teammate);
  }

  function drag(teammate: number): void {
    if (!canAim(teammate) || aim?.teammate === teammate) return;
    void game.pickUp(teammate, false);
  }

  const keys = members.map((_, teammate) => [
    String(teammate + 1),
    (event: KeyboardEvent) => event.repeat || press(teammate, true),
  ]);
  useShortcuts(Object.fromEntries(keys));

  const noted = explained === null ? undefined : members[explained];
  const pointed = covered || aim || noted ? null : game.pointedTeammate.value;
  const hasOnlyPowers = view.movesLeft === 0 && pointed !== null;
  return (
    <div class={aim ? "team-bar below prompting" : "team-bar below"}>
      <ul aria-label={t().powers.team}>
        {members.map((member, teammate) => (
          <li key={member.animal}>
            <Seat
              member={member}
              shortcut={teammate + 1}
              isAsleep={view.twist === "nap"}
              isHeld={aim?.teammate === teammate}
              isAway={team.away.value === teammate}
              isPointed={pointed === teammate}
              // A click with no pointer behind it has no count.
              onClick={(event) => press(teammate, event.detail === 0)}
              onPointerDown={(event) => input.pressSeat(event, () => drag(teammate))}
            />
          </li>
        ))}
      </ul>
      {aim && <Prompt aim={aim} onCancel={() => aiming.cancel()} />}
      {hasOnlyPowers && <LastCall />}
      {noted && (
        <SeatNote
          member={noted}
          isAsleep={view.twist === "nap"}
          isOver={view.isOver}
          onClose={() => setExplained(null)}
        />
      )}
    </div>
  );
}

function Prompt({ aim, onCancel }: { aim: Aim; onCancel(): void }): VNode {
  useReadAloud(promptOf(aim));
  return (
    <div class="aim-prompt">
      <p class="pill">
        <strong>{promptOf(aim)}</strong>
        <small>{powerSentence(aim.member)}</small>
      </p>
      <Button look="round" icon="close" label={t().powers.keep} onPress={onCancel} />
    </div>
  );
}

function LastCall(): VNode {
  const text = t().powers.onlyPowers;
  useEffect(() => announce(text), [text]);
  return <p class="last-call pill">{text}</p>;
}
