import { withReverb } from "../synth/reverb";
import { mixInto, type Packed, pack, release, type Samples, samplesIn } from "../synth/samples";
import { later, renderVoices, type Voice } from "../synth/voice";
import { bass, DRUMS, type Instrument, strings } from "./instruments";
import { readChords, readMelody } from "./notation";

/** Eight bars: a chord for each, and the melody. Both are read by `notation.ts`. */
type Strain = [chords: string, melody: string];

export interface Tune {
  /** In quarter notes a minute. */
  tempo: number;
  /** How late each second eighth note comes, as a share of its length. */
  swing?: number;
  /** Who has the melody first, who takes it over, and who plays the chords. */
  band: [lead: Instrument, second: Instrument, backing: Instrument];
  /**
   * One bar each, a character to an eighth note, with `.` for a rest. A digit picks a note of the
   * chord, `x` strums it, and a drum's letter is its key in `DRUMS`.
   */
  rhythm: [backing: string, bass: string, drums: string];
  verse: Strain;
  chorus: Strain;
  /** Most tunes are a song. */
  form?: keyof typeof FORMS;
}

/** A tune's five strains in order. The scoring changes each time, so that a repeat sounds new. */
const FORMS = {
  song: [
    { strain: "verse", player: 0, drums: false, strings: false },
    { strain: "verse", player: 1, drums: true, strings: false },
    { strain: "chorus", player: 0, drums: true, strings: true },
    { strain: "chorus", player: 1, drums: false, strings: true },
    { strain: "verse", player: 0, drums: true, strings: true },
  ],
  fight: [
    { strain: "verse", player: 0, drums: true, strings: false },
    { strain: "chorus", player: 1, drums: true, strings: true },
    { strain: "verse", player: 1, drums: true, strings: false },
    { strain: "chorus", player: 0, drums: true, strings: true },
    { strain: "verse", player: 0, drums: true, strings: true },
  ],
  fury: [
    { strain: "chorus", player: 0, drums: true, strings: true },
    { strain: "verse", player: 1, drums: true, strings: true },
    { strain: "chorus", player: 1, drums: true, strings: true },
    { strain: "verse", player: 0, drums: true, strings: false },
    { strain: "verse", player: 1, drums: true, strings: true },
  ],
} as const;

const BARS_A_STRAIN = 8;
/** A tune is rendered a phrase at a time, so that it starts at once and takes little memory. */
const BARS_A_PHRASE = 2;
export const PHRASES = (FORMS.song.length * BARS_A_STRAIN) / BARS_A_PHRASE;

/** How long a phrase's last notes may ring on into the next. */
const RING_SECONDS = 1.7;
const VOLUMES = { melody: 0.053, backing: 0.023, bass: 0.037, strings: 0.015, drums: 0.035 };

export interface Phrase {
  samples: Samples;
  /** When the next phrase starts, which is before this one has died away. */
  seconds: number;
}

/** Voices, the eighth note of the bar that they start on, and their volume. */
type Entry = [voices: Voice[], start: number, volume: number];

/** Notes come round again and again, so each is rendered once for the tune that is playing. */
let rendered = { tune: null as Tune | null, notes: new Map<string, Packed>() };

function noteOf(tune: Tune, voices: Voice[]): Packed {
  if (rendered.tune !== tune) {
    for (const { levels } of rendered.notes.values()) release(levels);
    rendered = { tune, notes: new Map() };
  }
  const key = JSON.stringify(voices);
  const note = rendered.notes.get(key) ?? pack(renderVoices(voices));
  rendered.notes.set(key, note);
  return note;
}

/** One bar of a rhythm, with its first beat stressed. */
function follow(rhythm: string, volume: number, play: (mark: string) => Voice[]): Entry[] {
  return [...rhythm].flatMap((mark, start): Entry[] =>
    mark === "." ? [] : [[play(mark), start, volume * (start === 0 ? 1 : 0.8)]],
  );
}

function strum(instrument: Instrument, chord: number[], seconds: number): Voice[] {
  return chord
    .slice(0, 3)
    .flatMap((pitch, string) => later(0.012 * string, instrument(pitch, seconds), 0.6));
}

function scoreBar(tune: Tune, bar: number, eighth: number): Entry[] {
  const form = FORMS[tune.form ?? "song"];
  const section = form[Math.floor(bar / BARS_A_STRAIN) % form.length] ?? form[0];
  const [chords, melody] = tune[section.strain];
  const chord = readChords(chords)[bar % BARS_A_STRAIN] ?? [];
  const notes = readMelody(melody)[bar % BARS_A_STRAIN] ?? [];
  const [backing, bassLine, drums] = tune.rhythm;
  const pick = (mark: string): number => chord[Number(mark)] ?? 0;

  return [
    ...notes.flatMap(({ pitch, start, length }): Entry[] =>
      pitch === null
        ? []
        : [
            [
              tune.band[section.player](pitch, length * eighth),
              start,
              VOLUMES.melody * (start % 2 ? 0.85 : 1),
            ],
          ],
    ),
    ...follow(backing, VOLUMES.backing, (mark) =>
      mark === "x" ? strum(tune.band[2], chord, eighth) : tune.band[2](pick(mark), eighth),
    ),
    ...follow(bassLine, VOLUMES.bass, (mark) => bass(pick(mark) - 12, eighth)),
    ...follow(section.drums ? drums : "", VOLUMES.drums, (mark) => DRUMS[mark] ?? []),
    ...follow(section.strings ? "x" : "", VOLUMES.strings, () =>
      strum(strings, chord, (backing.length + 2) * eighth),
    ),
  ];
}

/** Phrases are counted from 0, and go round again after the last. */
export function renderPhrase(tune: Tune, phrase: number): Phrase {
  const eighth = 30 / tune.tempo;
  const barSeconds = eighth * tune.rhythm[0].length;
  const seconds = BARS_A_PHRASE * barSeconds;
  const dry = new Float32Array(samplesIn(seconds + RING_SECONDS));
  for (let bar = 0; bar < BARS_A_PHRASE; bar++) {
    for (const [voices, start, volume] of scoreBar(tune, phrase * BARS_A_PHRASE + bar, eighth)) {
      const swung = start + (start % 2) * (tune.swing ?? 0);
      const { levels, unit } = noteOf(tune, voices);
      mixInto(dry, levels, bar * barSeconds + swung * eighth, volume * unit);
    }
  }
  return { samples: withReverb(dry, 1.4, 0.6), seconds };
}
