import { afterAll, beforeAll, expect, vi } from "vitest";
import { CODE_ALPHABET } from "../../../worker/protocol/room-code.ts";
import { DEFAULT_SETTINGS } from "../../../worker/protocol/settings.ts";
import { patchSettings } from "../../../worker/protocol/settings-schema.ts";
import { Client } from "../../support/client.ts";
import { startServer } from "../../support/server.ts";

export const QUOTA = "Exceeded allowed rows written in Durable Objects free tier.";
export const DAY = 24 * 60 * 60 * 1000;
export const UNLIMITED = { RATE_SCALE: "1000" };

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

/** Locally this header stands, as it does behind Cloudflare, for where a request comes from. */
export const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

let codes = 0;
export function unusedCode() {
  const digits = (codes++).toString(CODE_ALPHABET.length).padStart(6, "0");
  return [...digits].map((digit) => CODE_ALPHABET[parseInt(digit, CODE_ALPHABET.length)]).join("");
}

/** Runs the instrumented Worker for the tests of one file. */
export function useRig(vars = {}) {
  const rig = { url: "", room, open, log: () => call("-", "log") };
  let stop = () => {};
  beforeAll(async () => {
    ({ url: rig.url, stop } = await startServer({ entry: "test/server/rig/entry.ts", vars }));
  });
  afterAll(() => stop());

  async function call(code, action, body = {}) {
    const request = { method: "POST", body: JSON.stringify(body) };
    return (await fetch(`${rig.url}/rig/${code}/${action}`, request)).json();
  }

  function room(code = unusedCode()) {
    const panel = (change) => call(code, "panel", change);
    return {
      code,
      /** Reads the instruments and sets faults, without waking the room. */
      panel,
      stored: () => call(code, "stored"),
      load: (rows) => call(code, "load", rows),
      create: (settings) => call(code, "create", settings),
      join: (hello, options) => Client.join(rig.url, code, hello, options),
      get: (path = "") => fetch(`${rig.url}/api/rooms/${code}${path}`),
      /** Makes the real alarm ring now. */
      async ring() {
        const { rings } = await panel();
        await call(code, "ring");
        await eventually(async () => expect((await panel()).rings).toBeGreaterThan(rings));
      },
    };
  }

  /** A new room whose clock reads 01:00 UTC, so that no test runs into a new day's budget. */
  async function open(settings) {
    const opened = room();
    const { skew } = await opened.panel({ skew: DAY + DAY / 24 - (Date.now() % DAY) });
    await opened.create(patchSettings(DEFAULT_SETTINGS, settings ?? {}));
    return { ...opened, skew, midnight: (Math.floor((Date.now() + skew) / DAY) + 1) * DAY };
  }

  return rig;
}
