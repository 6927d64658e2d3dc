import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { goTo } from "../../state/navigation";
import { inProgressAt } from "../../state/overview";

/** The Workshop's door on the Games tab. */
export function WorkshopCard(): VNode {
  const { workshop, menu } = t();
  const resumes = inProgressAt({ kind: "journey", slot: "built" });
  return (
    <GameCard
      game="workshop"
      picture="workshop"
      title={workshop.title}
      line={workshop.line}
      badge={resumes && menu.resume}
      onOpen={() => goTo({ screen: "workshop" })}
    />
  );
}
