/**
 * Each part of the benchmark, the file that exports a function of its name, and the builds that it
 * runs on. One that `standsAlone` is never run on another commit, which may not have its build.
 */
export const PARTS = {
  match3: { file: "engines", needs: ["lab"] },
  perft: { file: "engines", needs: ["lab"] },
  journey: { file: "engines", needs: ["lab"] },
  opponent: { file: "engines", needs: ["lab"] },
  endings: { file: "endings", needs: ["lab", "web"], standsAlone: true },
  flip: { file: "flip", needs: ["lab", "web"], standsAlone: true },
  coach: { file: "engines", needs: ["lab"] },
  saves: { file: "saves", needs: ["saves"] },
  family: { file: "family", needs: ["lab", "ui"], standsAlone: true },
  size: { file: "size", needs: ["ui"] },
  launch: { file: "launch", needs: ["lab", "app"] },
  frames: { file: "frames", needs: ["lab", "app"] },
  maximised: { file: "frames", needs: ["lab", "app"] },
  composited: { file: "frames", needs: ["lab", "app"] },
  thinking: { file: "thinking", needs: ["lab", "app"] },
  touch: { file: "touch", needs: ["lab", "ui"] },
  phone: { file: "phone", needs: ["lab", "ui"] },
  painting: { file: "painting", needs: ["lab", "ui"], standsAlone: true },
  idle: { file: "idle", needs: ["lab", "app"] },
  visits: { file: "visits", needs: ["web"] },
  web: { file: "web", needs: ["lab", "web"], standsAlone: true },
  workshop: { file: "workshop", needs: ["web"], standsAlone: true },
  fork: { file: "fork", needs: ["lab", "web"], standsAlone: true },
  analysis: { file: "analysis", needs: ["web"], standsAlone: true },
  growth: { file: "memory", needs: ["lab", "app"], onlyByName: true },
};
