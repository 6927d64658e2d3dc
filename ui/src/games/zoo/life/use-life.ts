import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cue } from "../../../audio/cue";
import { feedback } from "../../../audio/feedback";
import type { Purpose } from "../../../protocol";
import { noteBuiltIn } from "../last-built";
import type { Dweller, Stance } from "./cast";
import { lastSeen, sendTo, shareOut } from "./errands";
import type { Field } from "./field";
import { type Fixture, keyOf, type Piece } from "./fixtures";
import { stancesOf } from "./stances";
import type { Happening } from "./thing";

/** On a visit the animals set off one after another, this far apart. */
const SETTING_OFF_MS = 500;
/** An animal comes once the dust has settled. */
const DUST_MS = 800;

const SOUNDS: Record<Purpose, Cue> = {
  drink: "splash",
  shelter: "burrow",
  eat: "leaves",
  climb: "leap",
  play: "hop",
};

/**
 * The life of one visit to a habitat. The animals change places once, and then rest until the
 * player taps a thing or builds one. `pieces` are those that are saved, and `fixtures` those that
 * stand on the ground now.
 */
export function useLife(field: Field, cast: Dweller[], pieces: Piece[], fixtures: Fixture[]) {
  const [first] = useState(() => lastSeen.get(field.habitat) ?? shareOut(cast, fixtures));
  const [starts] = useState(() => stancesOf(field, cast, fixtures, first));
  const [errands, setErrands] = useState(() => shareOut(cast, fixtures, first));
  const [happenings, setHappenings] = useState<Record<string, Happening>>({});
  /** How many times the player has had an animal sent to each thing. */
  const [turns, setTurns] = useState<Partial<Record<Purpose, number>>>({});
  /** How long the animals stand before they answer the latest of those. */
  const [wait, setWait] = useState<number>();
  /** The thing that an animal is on its way to for the player. */
  const awaited = useRef<Purpose | null>(null);
  const stances = useMemo(
    () => stancesOf(field, cast, fixtures, errands),
    [field, cast, fixtures, errands],
  );
  useLayoutEffect(() => void lastSeen.set(field.habitat, errands), [errands]);

  function note(piece: Piece, kind: Happening["kind"]): void {
    const key = keyOf(piece);
    setHappenings((all) => ({ ...all, [key]: { kind, count: (all[key]?.count ?? 0) + 1 } }));
  }

  function invite(piece: Piece, after: number): void {
    if (!("purpose" in piece)) return;
    const { purpose } = piece;
    setErrands(sendTo(purpose, errands, cast, fixtures));
    setTurns({ ...turns, [purpose]: (turns[purpose] ?? 0) + 1 });
    setWait(after);
    awaited.current = purpose;
  }

  // What has changed lands once it is back on the ground, and not while it is being placed.
  const known = useRef(new Map(pieces.map((piece) => [keyOf(piece), JSON.stringify(piece)])));
  useLayoutEffect(() => {
    for (const { piece } of fixtures) {
      const [was, is] = [known.current.get(keyOf(piece)), JSON.stringify(piece)];
      if (was === is) continue;
      known.current.set(keyOf(piece), is);
      const kind = was === undefined ? "built" : "putDown";
      note(piece, kind);
      if (kind === "built") noteBuiltIn(field.habitat);
      feedback(kind === "built" ? "build" : "putDown", kind === "built" ? "special" : "select");
      invite(piece, kind === "built" ? DUST_MS : DUST_MS / 3);
    }
  }, [fixtures]);

  function tap(piece: Piece): void {
    feedback("select");
    note(piece, "tapped");
    invite(piece, 0);
  }

  /** Only what the player asked for makes a sound. */
  function use({ at, dweller }: Stance): void {
    if (!at?.purpose) return;
    note(at.piece, "used");
    if (awaited.current !== at.purpose) return;
    awaited.current = null;
    feedback(SOUNDS[at.purpose]);
    feedback({ sound: dweller.call[0], step: dweller.call[1], delay: 350 });
  }

  const animals = stances.map((stance, rank) => {
    const start = starts.find(({ dweller }) => dweller.id === stance.dweller.id) ?? stance;
    return {
      // With nothing to use, it strolls in from a little way off.
      start: start.at || stance.at ? start : { ...start, x: start.x + start.size * 0.5 },
      stance,
      wait: wait ?? rank * SETTING_OFF_MS,
      turns: (stance.at?.purpose && turns[stance.at.purpose]) || 0,
      onUse: () => use(stance),
    };
  });
  return { animals, happenings, tap };
}
