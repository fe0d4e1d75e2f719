import * as v from "valibot";
import { SITE } from "../content/site.ts";
import { type Env, ratesOf } from "../object/env.ts";
import { secureRandom } from "../object/secure-random.ts";
import { isRefusal } from "../protocol/refusals.ts";
import { jsonResponse, refusalResponse } from "../protocol/responses.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../protocol/room-code.ts";
import { DEFAULT_SETTINGS, type Region } from "../protocol/settings.ts";
import { NewRoomSchema, patchSettings } from "../protocol/settings-schema.ts";
import type { Template } from "../room/life.ts";
import { AddressLimit, addressOf } from "./address-limit.ts";
import { callRoom } from "./visit-room.ts";

const ATTEMPTS = 5;
const BodySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((body) => !Array.isArray(body)),
  NewRoomSchema,
);
const SITE_SETTINGS = patchSettings(
  DEFAULT_SETTINGS,
  SITE.decks.length
    ? { decks: SITE.decks }
    : { language: SITE.language || DEFAULT_SETTINGS.language },
);
const creations = new AddressLimit();

function randomCode(): string {
  const pick = (): string => CODE_ALPHABET.charAt(secureRandom() * CODE_ALPHABET.length);
  return Array.from({ length: CODE_LENGTH }, pick).join("");
}

export async function createRoom(request: Request, env: Env): Promise<Response> {
  const body = v.safeParse(BodySchema, (await request.text()).trim() || "{}");
  if (!body.success) return refusalResponse({ code: "bad-message" });
  const { region, ...patch } = body.output;
  return foundRoom(request, env, { settings: patchSettings(SITE_SETTINGS, patch) }, region);
}

export async function foundRoom(
  request: Request,
  env: Env,
  { settings, extras }: Template,
  region?: Region,
): Promise<Response> {
  const { roomsPerMinute } = ratesOf(env);
  const limited = await creations.take(addressOf(request), roomsPerMinute, env.CREATE_LIMIT);
  if (limited) return refusalResponse(limited);

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const code = randomCode();
    // An object stays near its first request, which is this one, unless it is given a hint.
    const hint = region && { locationHint: region };
    const result = await callRoom(
      env,
      code,
      async (room) => await room.create(settings, extras),
      hint,
    );
    if (isRefusal(result)) return refusalResponse(result);
    if (result.created) return jsonResponse({ code }, 201);
  }
  throw new Error("No free room code");
}
