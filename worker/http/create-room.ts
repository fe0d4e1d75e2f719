import * as v from "valibot";
import { type Env, ratesOf } from "../env.ts";
import { isRefusal } from "../protocol/refusals.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../protocol/room-code.ts";
import { DEFAULT_SETTINGS } from "../protocol/settings.ts";
import { NewRoomSchema, patchSettings } from "../protocol/settings-schema.ts";
import { secureRandom } from "../secure-random.ts";
import { AddressLimit, addressOf } from "./address-limit.ts";
import { jsonResponse, refusalResponse } from "./responses.ts";

const ATTEMPTS = 5;
const BodySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((body) => !Array.isArray(body)),
  NewRoomSchema,
);
const creations = new AddressLimit();

function randomCode(): string {
  const pick = (): string => CODE_ALPHABET.charAt(secureRandom() * CODE_ALPHABET.length);
  return Array.from({ length: CODE_LENGTH }, pick).join("");
}

export async function createRoom(request: Request, env: Env): Promise<Response> {
  const body = v.safeParse(BodySchema, (await request.text()).trim() || "{}");
  if (!body.success) return refusalResponse({ code: "bad-message" });
  const { roomsPerMinute } = ratesOf(env);
  const limited = await creations.take(addressOf(request), roomsPerMinute, env.CREATE_LIMIT);
  if (limited) return refusalResponse(limited);

  const { region, ...patch } = body.output;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const code = randomCode();
    // An object stays near its first request, which is this one, unless it is given a hint.
    const room = env.ROOMS.getByName(code, region && { locationHint: region });
    const result = await room.create(patchSettings(DEFAULT_SETTINGS, patch));
    if (isRefusal(result)) return refusalResponse(result);
    if (result.created) return jsonResponse({ code }, 201);
  }
  throw new Error("No free room code");
}
