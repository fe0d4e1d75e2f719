import type { Refusal, RefusalCode } from "./refusals.ts";

const STATUS: Partial<Record<RefusalCode, number>> = {
  "bad-message": 400,
  "wrong-origin": 403,
  "unknown-person": 403,
  "not-found": 404,
  "unknown-room": 404,
  "unknown-game": 404,
  "room-unreadable": 409,
  "room-newer": 409,
  "too-large": 413,
  "too-fast": 429,
  quota: 429,
  "storage-failed": 503,
};

/** `_headers` covers the assets only, so the API sets its own. */
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

export function jsonResponse(body: object, status = 200): Response {
  return Response.json(body, { status, headers: HEADERS });
}

export function refusalResponse({ code, retryAt }: Refusal): Response {
  const response = jsonResponse({ error: code, retryAt }, STATUS[code] ?? 500);
  if (retryAt) response.headers.set("Retry-After", `${Math.ceil((retryAt - Date.now()) / 1000)}`);
  return response;
}
