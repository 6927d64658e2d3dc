import type { VNode } from "preact";
import { t } from "../../i18n";
import { useLoaded } from "../../kit/components/use-loaded";
import { goTo } from "../../state/navigation";
import { inProgressAt } from "../../state/overview";
import { GameDoor } from "../shared/turns/game-door";
import { loadLastGame, playComputer, setupAfter } from "./computer";

/** Flip Jungle on the Jungle tab. It offers the opponent of the last game. */
export function FlipDoor({ pointed }: { pointed: boolean }): VNode | null {
  const last = useLoaded(loadLastGame);
  if (last === undefined) return null;
  const setup = setupAfter(last);
  const resumes = last?.inProgress;
  return (
    <GameDoor
      picture="flip"
      title={t().modes.flip}
      lobby={{ game: "flip", onOpen: () => goTo({ screen: "flip" }) }}
      computer={{
        game: "flipComputer",
        label: t().ladder.play(t().flip.levels[setup.level].name),
        picture: `face-${setup.level}`,
        resumes,
        pointed,
        onOpen: () =>
          resumes ? goTo({ screen: "flipGame", slot: "computer" }) : playComputer(setup),
      }}
      friend={{
        game: "flipFriend",
        resumes: inProgressAt({ kind: "flip", slot: "friend" }) !== undefined,
        onOpen: () => goTo({ screen: "flipGame", slot: "friend" }),
      }}
    />
  );
}
