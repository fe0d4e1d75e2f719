/**
 * Debian's other browsers. Each function opens one for the current test, and gives the few things
 * that all their drivers can do. Controls are named by XPath.
 */
import { execSync } from "node:child_process";
import { once } from "node:events";
import { launch } from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { runInWindow } from "./window.ts";

const call = (script, args) => `(${script})(...${JSON.stringify(args)})`;

/** WebKitGTK, over WebDriver. */
export async function webkit() {
  const { url, display } = await runInWindow("WebKitWebDriver", "/status", (port) => ({
    args: [`--port=${port}`],
  }));
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const find = (xpath) => driver.findElement(By.xpath(xpath));
  return {
    display,
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, ...args) => driver.executeScript(`return ${call(script, args)}`),
    click: (xpath) => find(xpath).click(),
    type: (xpath, text) => find(xpath).sendKeys(text),
  };
}

/** Firefox as it is shipped, over WebDriver BiDi. */
export async function firefox() {
  const browser = await launch({
    browser: "firefox",
    defaultViewport: { width: 360, height: 640 },
    executablePath: `${execSync("command -v firefox-esr || command -v firefox")}`.trim(),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    page,
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(call(script, args)),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
  };
}

/** Qt 5's web engine is Chromium 87. No driver is that old, so this speaks to its DevTools. */
export async function chromium87() {
  const { url, display } = await runInWindow("/usr/lib/qt5/bin/qml", "/json", (port) => ({
    args: ["test/browser/support/tv.qml"],
    env: {
      QTWEBENGINE_REMOTE_DEBUGGING: port,
      QT_QUICK_BACKEND: "software",
      // Chromium will not start its sandbox as root.
      ...(process.getuid() === 0 && { QTWEBENGINE_DISABLE_SANDBOX: 1 }),
    },
  }));
  const pages = async () => (await fetch(`${url}/json`)).json();
  await expect.poll(pages, { timeout: 60_000 }).toHaveLength(1);
  const socket = new WebSocket((await pages())[0].webSocketDebuggerUrl);
  await once(socket, "open");
  const faults = [];
  socket.on("error", () => {});
  socket.on("message", (data) => {
    const message = JSON.parse(`${data}`);
    if (message.method === "Runtime.exceptionThrown") faults.push(message.params.exceptionDetails);
    socket.emit(`answer ${message.id}`, message);
  });
  let id = 0;
  async function send(method, params = {}) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ result, error }] = await once(socket, `answer ${id}`);
    if (error || result.exceptionDetails) throw new Error(JSON.stringify(error ?? result));
    return result;
  }
  await send("Runtime.enable");
  return {
    display,
    faults,
    goto: (address) => send("Page.navigate", { url: address }),
    async evaluate(script, ...args) {
      const expression = call(script, args);
      const options = { returnByValue: true, awaitPromise: true };
      return (await send("Runtime.evaluate", { expression, ...options })).result.value;
    },
  };
}
