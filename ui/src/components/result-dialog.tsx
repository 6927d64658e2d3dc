import type { ComponentProps, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { SOUNDS } from "../audio/sounds";
import { feedback } from "../feedback";
import { Dialog } from "./dialog";

const CONFETTI = 22;

type Props = ComponentProps<typeof Dialog> & { celebrates: boolean };

/** The card that ends a game: with confetti and a fanfare, or with a quiet close. */
export function ResultDialog({ celebrates, crest, ...card }: Props): VNode {
  useEffect(() => (celebrates ? feedback(SOUNDS.win, "win") : feedback(SOUNDS.end)), [celebrates]);
  const festive = crest && (
    <>
      {celebrates && <Confetti />}
      {crest}
    </>
  );
  return <Dialog {...card} crest={festive} firm />;
}

function Confetti(): VNode {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const angle = index * 2.4;
    const reach = 1.2 + (index % 5) * 0.5;
    const flight = {
      "--colour": `var(--tile-${(index % 5) + 1})`,
      "--dx": Math.cos(angle) * reach,
      "--dy": Math.sin(angle) * reach * 0.6,
    };
    return <i key={angle} class="particle" style={flight} />;
  });
  return <span class="confetti">{pieces}</span>;
}
