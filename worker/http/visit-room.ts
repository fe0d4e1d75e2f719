import { type Env, ratesOf } from "../env.ts";
import type { RoomObject } from "../object/room-object.ts";
import { isRefusal } from "../protocol/refusals.ts";
import { readRoomCode } from "../protocol/room-code.ts";
import { AddressLimit, addressOf } from "./address-limit.ts";
import { jsonResponse, refusalResponse } from "./responses.ts";

const lookups = new AddressLimit();
const wrongCodes = new AddressLimit();

export type Visit = (room: DurableObjectStub<RoomObject>) => Promise<object>;

/** Every request that names a room passes here, so that none is a free way to try codes. */
export async function visitRoom(
  request: Request,
  env: Env,
  typed: string,
  visit: Visit,
): Promise<Response> {
  const address = addressOf(request);
  const { lookupsPerMinute, wrongCodesPerMinute } = ratesOf(env);
  // Right codes are refused too while the limit holds, or the answer would still tell them apart.
  const limited =
    wrongCodes.check(address, wrongCodesPerMinute) ??
    (await lookups.take(address, lookupsPerMinute));
  if (limited) return refusalResponse(limited);

  const code = readRoomCode(typed);
  const result = code ? await visit(env.ROOMS.getByName(code)) : { code: "unknown-room" };
  const response =
    result instanceof Response
      ? result
      : isRefusal(result)
        ? refusalResponse(result)
        : jsonResponse(result);
  if (response.status === 404)
    await wrongCodes.take(address, wrongCodesPerMinute, env.WRONG_CODE_LIMIT);
  return response;
}
