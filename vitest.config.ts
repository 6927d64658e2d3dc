import { defineConfig } from "vitest/config";
import { traditional } from "./ui/traditional.ts";

const endToEnd = {
  // The app runs apart from the tests, so isolating the files would only import its driver again.
  isolate: false,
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
        test: { name: "phone", include: ["tests/phone/**/*.test.ts"], ...endToEnd },
      },
      { test: { name: "web", include: ["tests/web/**/*.test.ts"], ...endToEnd } },
      {
        test: {
          name: "window",
          include: ["tests/window/**/*.test.ts"],
          ...endToEnd,
          testTimeout: 600_000,
          expect: { poll: { timeout: 90_000 } },
        },
      },
    ],
  },
});
