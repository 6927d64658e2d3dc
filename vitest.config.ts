import { defineConfig } from "vitest/config";
import { traditional } from "./ui/traditional.ts";

const endToEnd = {
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 40_000 } },
};

export default defineConfig({
  test: {
    // A test spends about half its time waiting for frames, so three of them keep two cores busy.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/unit/**/*.test.ts"],
          testTimeout: 60_000,
        },
      },
      {
        plugins: [traditional()],
        // The app runs in the browser, so isolating the files would only import Playwright again.
        test: { name: "phone", include: ["tests/phone/**/*.test.ts"], isolate: false, ...endToEnd },
      },
      { test: { name: "web", include: ["tests/web/**/*.test.ts"], ...endToEnd } },
      {
        test: {
          name: "window",
          include: ["tests/window/**/*.test.ts"],
          testTimeout: 600_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 90_000 } },
        },
      },
    ],
  },
});
