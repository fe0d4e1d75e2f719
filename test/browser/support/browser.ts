import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { findChromium } from "./chromium.ts";

export const SIZES = {
  phone: { width: 360, height: 640 },
  sideways: { width: 640, height: 360 },
  tablet: { width: 820, height: 1180 },
  laptop: { width: 1280, height: 720 },
  tv: { width: 1920, height: 1080 },
};

export const siteUrl = () => inject("url");

/**
 * Call once in a test file. It returns a function that opens a device with its own storage.
 * A test fails if any of its pages throws or breaks the content security policy.
 */
export function useDevices(args = []) {
  let browser = null;
  const faults = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function device(size = "laptop", options = {}) {
    const context = await browser.newContext({
      viewport: SIZES[size],
      hasTouch: size !== "laptop" && size !== "tv",
      locale: "en-US",
      reducedMotion: "reduce",
      baseURL: siteUrl(),
      ...options,
    });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
    });
    return context.newPage();
  };
}
