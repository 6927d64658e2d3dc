import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { feedback } from "../../../audio/feedback";
import { formatNumber, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Icon, Picture } from "../../../kit/components/icon";
import { ReadAloud } from "../../../kit/components/read-aloud";
import type { Habitat, NextThing } from "../../../protocol";
import { showToast } from "../../../state/messages";
import { isLittleOne, overview } from "../../../state/overview";
import type { Piece } from "../life/fixtures";
import { alternativesTo, groundsOf, nameOfPiece, pictureOfPiece, purposeOf } from "./grounds";
import { SpotSliders } from "./spot-sliders";
import type { Held, Placing } from "./use-placing";

/** What it costs to put down what is held. Null if that is free. */
function offerFor(habitat: Habitat, { why }: Held): NextThing | null {
  return why === "new" ? groundsOf(habitat).offer : null;
}

function adviceFor(offer: NextThing | null): string {
  const words = t().building;
  const { owed } = overview.value.zoo;
  if (!offer) return words.isFree;
  if (offer.toEarn === 0) return words.chooseAndPlace;
  return owed > 0 ? words.toEarnWithOwed(offer.toEarn, owed) : words.toEarn(offer.toEarn);
}

/** In the sky while a piece is held: what it is for, and what to do. */
export function PlacingWords({ habitat, held }: { habitat: Habitat; held: Held }): VNode {
  const advice = adviceFor(offerFor(habitat, held));
  return (
    <>
      <h2 class="banner">
        <span>{purposeOf(held.piece)}</span>
      </h2>
      <p class="pill">{advice}</p>
      <ReadAloud text={t().building.purposeAndAdvice(purposeOf(held.piece), advice)} />
    </>
  );
}

interface Props {
  habitat: Habitat;
  held: Held;
  placing: Placing;
}

/** The pieces to choose from, and the button that puts the chosen one down. */
export function PlacingCard({ habitat, held, placing }: Props): VNode {
  const words = t().building;
  const offer = offerFor(habitat, held);
  const isTooDear = offer !== null && offer.toEarn > 0;
  const name = nameOfPiece(habitat, held.piece);
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => slider.current?.focus({ preventScroll: true }), []);

  function choose(piece: Piece, { detail }: MouseEvent): void {
    feedback("select");
    placing.hold({ ...held, piece });
    // By keyboard, the next Enter puts it down.
    if (detail === 0) slider.current?.focus({ preventScroll: true });
  }

  function refuse(): void {
    feedback("refusal", "refusal");
    showToast(adviceFor(offer));
  }

  return (
    <>
      <SpotSliders
        name={name}
        spot={held.piece.spot}
        first={slider}
        onMove={placing.moveTo}
        onEnter={isTooDear ? refuse : placing.putDown}
      />
      <div class="card placing-card">
        <fieldset
          class={"purpose" in held.piece ? "piece-choice" : "piece-choice of-many"}
          aria-label={purposeOf(held.piece)}
        >
          {alternativesTo(held.piece).map((piece) => (
            <button
              key={nameOfPiece(habitat, piece)}
              type="button"
              data-repeats
              aria-label={nameOfPiece(habitat, piece)}
              title={nameOfPiece(habitat, piece)}
              aria-pressed={nameOfPiece(habitat, piece) === name}
              onClick={(event) => choose(piece, event)}
            >
              <Picture name={pictureOfPiece(habitat, piece)} />
            </button>
          ))}
        </fieldset>
        <Button
          look="primary"
          label={offer ? words.buildFor(name, offer.price) : words.putHere(name)}
          disabled={isTooDear}
          pointed={isLittleOne.value && !isTooDear}
          onPress={placing.putDown}
          onRefuse={refuse}
        >
          <Icon name="tick" />
          {offer && <Price coins={offer.price} />}
        </Button>
      </div>
    </>
  );
}

export function Price({ coins }: { coins: number }): VNode {
  return (
    <span class="coin-price">
      <Picture name="coin" />
      {formatNumber(coins)}
    </span>
  );
}
