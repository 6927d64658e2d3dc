import { expect, test } from "vitest";
import { siteAddressOf } from "../../ui/site-address.ts";
import { reachOf } from "../../ui/src/games/shared/sending/reach.ts";

// biome-ignore format: lists of hosts
const HOSTS = {
  device: ["localhost:8080", "LOCALHOST.", "game.localhost", "127.0.0.1:4173", "127.8.0.2", "0.0.0.0", "[::1]:80"],
  network: [
    "10.0.0.7", "192.168.1.20:8080", "172.16.0.1", "172.31.255.1", "169.254.3.4", "100.64.0.1", "100.127.0.1",
    "[fd12:3456::1]", "[fe80::1]", "kitchen", "kitchen.local", "Kitchen.Local.", "nas.lan", "pi.home.arpa",
  ],
  anywhere: [
    "someone.github.io", "example.org:8443", "172.15.0.1", "172.32.0.1", "192.169.1.1", "100.63.0.1", "100.128.0.1",
    "110.0.0.1", "[2001:db8::1]", "[fd::1]", "localhost.example.org", "10.0.0.7.example.org", "notlocal.org", "example.milan",
  ],
};

test.each(Object.entries(HOSTS))("the hosts whose links reach: %s", (reach, hosts) => {
  const others = hosts.filter((host) => reachOf(`http://${host}/games/#link1abc`) !== reach);
  expect(others).toEqual([]);
});

test("a link with no site needs the app", () => {
  expect(reachOf("menagerie://play#link1abc")).toBe("app");
});

test.each([
  [undefined, null],
  [" ", null],
  ["https://Someone.github.io/menagerie", "https://someone.github.io/menagerie/"],
  ["https://example.org", "https://example.org/"],
  ["http://10.0.0.7:8080/index.html", "http://10.0.0.7:8080/index.html"],
])("an app built with the site %j links to %j", (setting, address) => {
  expect(siteAddressOf(setting)).toBe(address);
});

test.each([
  "example.org",
  "ftp://example.org/",
  "https://example.org/?from=app",
  "https://example.org/#",
  "https://me:secret@example.org/",
])("the site %s stops the build", (setting) => {
  expect(() => siteAddressOf(setting)).toThrow("MENAGERIE_SITE must be");
});
