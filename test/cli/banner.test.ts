import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { banner } from "../../cli/banner.ts";

const v4 = (address, internal = false) => ({ address, internal, family: "IPv4" });
const LOOPBACK = { lo: [v4("127.0.0.1", true)] };
const LAPTOP = {
  ...LOOPBACK,
  docker0: [v4("172.17.0.1")],
  "vEthernet (WSL)": [v4("192.168.200.1")],
  en1: [v4("169.254.3.4")],
  "Wi-Fi": [{ address: "fe80::1", family: "IPv6" }, v4("10.0.0.7")],
};

const at = (address, interfaces = LAPTOP) => banner({ address, port: 8787 }, interfaces);
const hostsIn = (text) => [...text.matchAll(/http:\/\/(\S+):8787/g)].map((match) => match[1]);
const qr = (url) => renderUnicodeCompact(url, { border: 2 });

test("on loopback, it offers no other address", () => {
  expect(hostsIn(at("127.0.0.1"))).toEqual(["127.0.0.1"]);
  expect(hostsIn(at("::1"))).toEqual(["[::1]"]);
  expect(at("127.0.0.1")).toContain("--host 0.0.0.0");
});

test.each(["0.0.0.0", "::"])("on %s, the QR code is the real adapter's URL", (address) => {
  expect(hostsIn(at(address))).toEqual(["127.0.0.1", "10.0.0.7", "192.168.200.1", "172.17.0.1"]);
  expect(at(address)).toContain(qr("http://10.0.0.7:8787"));
});

test("on one address, the QR code is that one", () => {
  expect(at("172.17.0.1")).toContain(qr("http://172.17.0.1:8787"));
});

test("it says when there is no network", () => {
  expect(at("0.0.0.0", LOOPBACK)).toContain("on no network");
});
