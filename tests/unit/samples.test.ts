import { expect, test } from "vitest";
import { mixInto, pack } from "../../ui/src/audio/synth/samples.ts";

function throughPacking(sound) {
  const { levels, unit } = pack(Float32Array.from(sound));
  const output = new Float32Array(sound.length);
  mixInto(output, levels, 0, unit);
  return [...output];
}

test.each([0.001, 1, 3])("a note that peaks at %d is kept to within 90 dB of that", (peak) => {
  const note = Array.from({ length: 500 }, (_, at) => -peak * Math.cos(at) * 0.99 ** at);
  const errors = throughPacking(note).map((sample, at) => Math.abs(sample - note[at]));
  expect(20 * Math.log10(Math.max(...errors) / peak)).toBeLessThan(-90);
});

test("silence is kept as silence", () => {
  expect(throughPacking([0, 0, 0])).toEqual([0, 0, 0]);
});
