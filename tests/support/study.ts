import { USUAL_RULES } from "./lab.ts";

/** A study of the usual start, with each of these lines played in it from the start. */
export async function makeStudy(lab, lines, name) {
  let { view } = await lab.ask({
    type: "start",
    spec: { kind: "study", source: { kind: "empty", options: USUAL_RULES } },
  });
  async function act(action) {
    ({ view } = await lab.ask({ type: "act", game: view.game, revision: view.revision, action }));
  }
  for (const line of lines) {
    await act({ type: "goTo", place: "start" });
    for (const move of line.split(" "))
      await act({ type: "move", from: move.slice(0, 2), to: move.slice(2) });
  }
  if (name) await act({ type: "editStudy", edit: { type: "name", name } });
  return view;
}
