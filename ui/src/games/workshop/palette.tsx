import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import { Dialog } from "../../kit/components/dialog";
import { Icon, Picture } from "../../kit/components/icon";
import { unlessCovered, useShortcuts } from "../../kit/components/use-shortcuts";
import type { Brush, WorkshopLimits } from "../../protocol";
import { useBookmark } from "../../state/bookmarks";
import { announce, showToast } from "../../state/messages";
import { FAMILIES, type Family, FIRST_FUSE, keyOf, nameOfBrush, pictureOfBrush } from "./brushes";
import { Stepper } from "./stepper";

/** The keys of the places that keep their brush. One more place has the last of the others used. */
const KEYS = [..."1234567890"];

const indexIn = (family: Family, brush: Brush): number =>
  family.findIndex((kind) => keyOf(kind) === keyOf(brush));

const familyOf = (brush: Brush): Family =>
  FAMILIES.find((family) => indexIn(family, brush) >= 0) as Family;

interface Props {
  chosen: Signal<Brush>;
  limits: WorkshopLimits;
}

export function Palette({ chosen, limits }: Props): VNode {
  const words = t().workshop;
  const first = FAMILIES.slice(0, KEYS.length + 1).map(([brush]) => brush);
  const [places, setPlaces] = useBookmark(first, "palette");
  const [isListing, setListing] = useState(false);
  const isChosen = (brush: Brush): boolean => keyOf(brush) === keyOf(chosen.value);

  function choose(brush: Brush): void {
    const place = Math.min(FAMILIES.indexOf(familyOf(brush)), KEYS.length);
    setPlaces(places.map((other, index) => (index === place ? brush : other)));
    chosen.value = brush;
    feedback("select");
    if (brush.kind === "stream" || brush.kind === "burrow") showToast(words.howToPaint[brush.kind]);
    else announce(nameOfBrush(brush));
  }

  /** A second press goes on to the brush's next kind. */
  function press(brush: Brush): void {
    const family = familyOf(brush);
    const next = family[(indexIn(family, brush) + 1) % family.length] as Brush;
    choose(isChosen(brush) && family.length > 1 ? next : brush);
  }

  useShortcuts({
    b: unlessCovered(() => setListing(true)),
    ...Object.fromEntries(
      KEYS.map((key, place) => [key, unlessCovered(() => press(places[place] as Brush))]),
    ),
  });

  return (
    <>
      <fieldset class="palette card below" aria-label={words.painter.palette}>
        {places.map((brush, place) => (
          <button
            key={place}
            type="button"
            class="brush"
            aria-label={nameOfBrush(brush)}
            title={nameOfBrush(brush)}
            aria-pressed={isChosen(brush)}
            aria-keyshortcuts={KEYS[place]}
            data-repeats
            onClick={() => press(brush)}
          >
            <Picture key={keyOf(brush)} name={pictureOfBrush(brush)} />
            <Pips brush={brush} />
          </button>
        ))}
        <button
          type="button"
          class="brush all-brushes"
          aria-label={words.painter.allBrushes}
          title={words.painter.allBrushes}
          onClick={() => setListing(true)}
        >
          <Icon name="more" />
        </button>
      </fieldset>
      {isListing && (
        <BrushSheet
          chosen={chosen.value}
          limits={limits}
          onChoose={choose}
          onClose={() => setListing(false)}
        />
      )}
    </>
  );
}

/** A dot for each kind that a brush has. */
function Pips({ brush }: { brush: Brush }): VNode | null {
  const family = familyOf(brush);
  if (family.length === 1) return null;
  return (
    <span class="brush-pips">
      {family.map((kind) => (
        <span key={keyOf(kind)} class={keyOf(kind) === keyOf(brush) ? "lit" : undefined} />
      ))}
    </span>
  );
}

interface SheetProps {
  chosen: Brush;
  limits: WorkshopLimits;
  onChoose(brush: Brush): void;
  onClose(): void;
}

/** Every brush, by name. Those that the palette has no room for come first. */
function BrushSheet({ chosen, limits, onChoose, onClose }: SheetProps): VNode {
  const { painter, setup } = t().workshop;
  const [count, setCount] = useBookmark(FIRST_FUSE, "fuse");
  const brushes = [...FAMILIES.slice(KEYS.length), ...FAMILIES.slice(0, KEYS.length)].flat();

  function choose(brush: Brush): void {
    onChoose(brush.kind === "fuse" ? { ...brush, count } : brush);
    onClose();
  }

  function changeFuse(count: number): void {
    setCount(count);
    onChoose({ kind: "fuse", count });
  }

  return (
    <Dialog title={painter.allBrushes} onClose={onClose}>
      <div class="brush-list">
        {brushes.map((brush) => (
          <button
            key={keyOf(brush)}
            type="button"
            class="brush"
            aria-pressed={keyOf(brush) === keyOf(chosen)}
            onClick={() => choose(brush)}
          >
            <Picture name={pictureOfBrush(brush)} />
            <small>{nameOfBrush(brush)}</small>
          </button>
        ))}
      </div>
      <Stepper label={setup.fuseLength} value={count} range={limits.fuse} onChange={changeFuse} />
      <p class="aside">{painter.again}</p>
      <p class="keys">{painter.keys}</p>
    </Dialog>
  );
}
