import type { AddressInfo } from "node:net";
import type { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";

type Interfaces = ReturnType<typeof networkInterfaces>;

const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|u?tun|tailscale|wg)/i;

/** The likeliest to reach a phone comes first: a real adapter, then a home router's range. */
function networkAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter((entry) => entry.family === "IPv4" && !entry.internal)
    .filter(({ address }) => !address.startsWith("169.254."))
    .map(({ name, address }) => ({
      address,
      rank: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith("192.168.") ? 0 : 1),
    }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** White on black whatever the terminal's theme, since some cameras miss an inverted code. */
const withContrast = (code: string): string => code.replace(/.+/g, "\x1b[97;40m$&\x1b[0m");

export function banner(bound: AddressInfo, interfaces: Interfaces, colour = false): string {
  const url = (host: string): string =>
    `http://${host.includes(":") ? `[${host}]` : host}:${bound.port}`;
  const everywhere = ["0.0.0.0", "::"].includes(bound.address);
  const running = `Santo y Seña is running at ${url(everywhere ? "127.0.0.1" : bound.address)}`;
  if (/^(127\.|::1$)/.test(bound.address))
    return `${running}\nOnly this computer can open it. To let in your network, add --host 0.0.0.0`;

  const [best, ...others] = (everywhere ? networkAddresses(interfaces) : [bound.address]).map(url);
  if (!best) return `${running}\nThis computer is on no network, so nobody else can open it yet.`;
  const code = renderUnicodeCompact(best, { border: 2 });
  return [
    running,
    `On your network, everybody opens ${best} (you too, so that your invitations work):`,
    colour ? withContrast(code) : code,
    ...others.map((other) => `If that does not open, try ${other}`),
  ].join("\n");
}
