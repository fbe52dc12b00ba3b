// A link to the server that drops, duplicates and delays, by a fixed pattern.

import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** Of a prime length, so that each kind of call meets each fate. */
const FATES = [
  "lose answer",
  "duplicate",
  "lose request",
  "delay",
  "portal",
  "cut answer",
  "pass",
  "pass",
  "lose answer",
  "duplicate",
  "pass",
];

export class BadLink {
  /** Every request that came, whether or not it was passed on. */
  requests = [];
  /** The fates that summaries have met. */
  fates = new Set();
  #server = http.createServer((request, response) => this.#carry(request, response));

  async open() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Sends a request on to `target`, which is set once the server runs. */
  async deliver({ method, url, headers, body }) {
    const [answer] = await once(http.request(this.target + url, { method, headers }).end(body), "response");
    return { status: answer.statusCode, body: await buffer(answer) };
  }

  async #carry(incoming, response) {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: await buffer(incoming) };
    // Each kind of call goes through the pattern on its own.
    const isAlike = (other) => other.method === method && other.url.split("/")[2] === url.split("/")[2];
    const fate = FATES[this.requests.filter(isAlike).length % FATES.length];
    this.requests.push(request);
    if (url.startsWith("/v1/shifts/")) this.fates.add(fate);

    if (fate === "lose request") return response.destroy();
    if (fate === "portal") return response.end("<h1>Welcome to our free Wi-Fi</h1>");
    if (fate === "delay") await sleep(300);
    const copies = Array.from({ length: fate === "duplicate" ? 3 : 1 }, () => this.deliver(request));
    const { status, body } = (await Promise.all(copies)).at(-1);
    if (fate === "lose answer") return response.destroy();
    response.writeHead(status, { "Content-Length": body.length, Connection: "close" });
    if (fate === "cut answer")
      return response.write(body.subarray(0, body.length >> 1), () => response.destroy());
    response.end(body);
  }
}
