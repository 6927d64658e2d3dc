import { expect, test } from "vitest";
import { formatRoutes, parseRoutes } from "../../ui/src/state/routes.ts";

test("a fragment is read into typed routes, and written back the same", () => {
  const fragment = "daily/day:2027-02-10/dayReview:2027-02-10:0";
  expect(parseRoutes(fragment)).toEqual([
    { screen: "daily" },
    { screen: "day", date: "2027-02-10" },
    { screen: "dayReview", date: "2027-02-10", step: 0 },
  ]);
  expect(formatRoutes(parseRoutes(fragment))).toBe(fragment);
});

test.each([
  ["", ""],
  ["home", ""],
  ["nowhere/records", ""],
  ["constructor", ""],
  ["%E0%A4%A", ""],
  ["journey/level", "journey"],
  ["journey/level:-1", "journey"],
  ["journey/level:1e3/settings", "journey"],
  ["journey/level:99999999999", "journey"],
  ["records/pastGame:4294967295/pastGame:4294967296", "records/pastGame:4294967295"],
  ["jungle/jungleGame:puzzle", "jungle"],
  ["daily:2027-13/day:2027-02-30", "daily"],
  ["zoo:moon", "zoo"],
  ["classic:1/classicReview:last", "classic/classicReview"],
])("the faulty fragment %j opens %j", (fragment, nearest) => {
  expect(formatRoutes(parseRoutes(fragment))).toBe(nearest);
});

test("an endless fragment is cut to what Rust will keep", () => {
  for (const route of ["jungleReview:practice:4294967295/", `setUp:${"7-".repeat(99)}w/`])
    expect(formatRoutes(parseRoutes(route.repeat(1000))).length).toBeLessThan(1024);
});
