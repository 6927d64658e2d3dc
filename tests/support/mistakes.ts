import { act, catalog, think } from "./lab.ts";

/** Positions from weak levels' games, each with its mistake. */
export const SLIPS = {
  openBlueDen: { position: "7/1c1d1t1/l1wT1e1/7/7/7/5R1/2WCD1L/4P2 b", moves: "f7e7" },
  openDen: { position: "2p4/l1dcw2/1r5/7/7/7/1E1tW1L/1T1D1C1/7 w", moves: "b3c3" },
  lostElephant: { position: "6c/2p2t1/ld2w2/6e/7/r6/ETP1DR1/2CW2L/7 w", moves: "b3b2" },
  missedWin: { position: "5t1/4ce1/ldPw3/r6/7/3W1R1/T3D2/2C4/1E2L2 w", moves: "f4g4" },
};

/** Makes a mistake against the computer, and resigns. */
export async function slip(lab, game, level = "wolf") {
  const [side, computer] = game.position.endsWith("w") ? ["red", "blue"] : ["blue", "red"];
  const view = await lab.playJungle({ ...game, opponent: { level, side: computer } });
  await act(lab, view, { type: "resign", side });
}

/** Looks through every finished game, and gives the list. */
export async function findMistakes(lab, date) {
  for (;;) {
    const { list } = await catalog(lab, "mistakes", { today: { date } });
    if (!list.needsFinding) return list;
    await think(lab, { type: "findMistakes" });
  }
}
