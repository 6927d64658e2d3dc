import type { VNode } from "preact";
import { t } from "../../i18n";
import type { Animal, FlipView, Piece, Side } from "../../protocol";
import { BareAnimal, STRONGEST_FIRST, Token } from "../shared/turns/token";

/** The animals that are still face down. One that is up leaves its token, and fades once taken. */
export function Tray({ view }: { view: FlipView }): VNode {
  const { flip, jungle } = t();

  function place(side: Side, animal: Animal): VNode {
    const isIt = (piece: Piece): boolean => piece.side === side && piece.animal === animal;
    const hidden = view.hidden.find(isIt);
    if (hidden) return <Token key={animal} piece={hidden} />;
    return (
      <span key={animal} class={Object.values(view.pieces).some(isIt) ? "up" : "gone"}>
        <BareAnimal animal={animal} />
      </span>
    );
  }

  return (
    <section class="tray below" aria-label={flip.stillHidden}>
      <p aria-hidden="true">{view.hidden.length > 0 ? flip.stillHidden : flip.noneHidden}</p>
      {(["red", "blue"] as const).map((side) => {
        const own = view.hidden.filter((piece) => piece.side === side);
        const names = own.map(({ animal }) => jungle.animals[animal]);
        return (
          <div key={side} role="img" aria-label={flip.hiddenOf(jungle.sides[side], names)}>
            {STRONGEST_FIRST.map((animal) => place(side, animal))}
          </div>
        );
      })}
    </section>
  );
}
