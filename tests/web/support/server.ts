// A plain file server, with the site in a sub-folder and no special header.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./site.ts";
import { installSpy } from "./spy.ts";

const FOLDER = "/some/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export class Server {
  /** Each request so far, with the bytes that answered it. */
  served = [];
  /** The folder of the site that is published. */
  site = SITE;
  /** The folder of a site whose index.html is still served, as by a cache in front of the server. */
  staleIndex = null;
  /** A pattern for the files that are answered with an error. */
  broken = null;
  /** A pattern for the files of which only the first half is sent. */
  cutShort = null;
  #zipped = new Map();
  #http = createServer((request, response) => this.#answer(request, response));

  /** With `likePages` it compresses and allows caching, as GitHub Pages does. `firstSaves` are for the spy. */
  static async start({ likePages = false, hasSpy = true, firstSaves = null } = {}) {
    const server = Object.assign(new Server(), { likePages, hasSpy, firstSaves });
    await once(server.#http.listen(0, "127.0.0.1"), "listening");
    server.port = server.#http.address().port;
    server.url = `http://127.0.0.1:${server.port}${FOLDER}`;
    return server;
  }

  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname.slice(FOLDER.length) || "index.html";
    let body = pathname.startsWith(FOLDER) && !this.broken?.test(name) && this.#read(name);
    if (!body) return response.writeHead(404).end();
    if (this.cutShort?.test(name)) body = body.subarray(0, body.length / 2);
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (this.likePages) {
      const key = join(this.site, name);
      if (!this.#zipped.has(key)) this.#zipped.set(key, gzipSync(body));
      body = this.#zipped.get(key);
      response.setHeader("Content-Encoding", "gzip").setHeader("Cache-Control", "max-age=600");
    }
    this.served.push({ name, bytes: body.length });
    response.end(body);
  }

  #read(name) {
    const path = join((name === "index.html" && this.staleIndex) || this.site, name);
    if (!existsSync(path)) return null;
    const file = readFileSync(path);
    if (!this.hasSpy || !name.endsWith("/boot.js")) return file;
    return Buffer.from(`(${installSpy})(${JSON.stringify(this.firstSaves)});${file}`);
  }
}
