import { type Env, ratesOf } from "../object/env.ts";
import type { RoomObject } from "../object/room-object.ts";
import { isRefusal, type Refusal } from "../protocol/refusals.ts";
import { jsonResponse, refusalResponse } from "../protocol/responses.ts";
import { readRoomCode } from "../protocol/room-code.ts";
import { Fault } from "../storage/fault.ts";
import { AddressLimit, addressOf } from "./address-limit.ts";

const lookups = new AddressLimit();
const wrongCodes = new AddressLimit();

export type Visit<T = object> = (room: DurableObjectStub<RoomObject>) => Promise<T>;

/**
 * A room answers its own troubles with refusals, so a call throws only if the object itself broke,
 * as it does when its disk is full. A broken stub stays broken, so the one retry takes a new one.
 */
export async function callRoom<T>(
  env: Env,
  code: string,
  visit: Visit<T>,
  options?: DurableObjectNamespaceGetDurableObjectOptions,
): Promise<T> {
  const call = (): Promise<T> => visit(env.ROOMS.getByName(code, options));
  return call()
    .catch((error) => (error?.retryable && !error.overloaded ? call() : Promise.reject(error)))
    .catch((error) => Promise.reject(new Fault("storage-failed", error)));
}

/** Right codes are barred too while the limit holds, or the answer would still tell them apart. */
const barOn = (request: Request, env: Env): Refusal | null =>
  wrongCodes.check(addressOf(request), ratesOf(env).wrongCodesPerMinute);

/** Every request that names a room passes here, so that none is a free way to try codes. */
async function lookUp(request: Request, env: Env, typed: string, visit: Visit): Promise<Response> {
  const address = addressOf(request);
  const { lookupsPerMinute, wrongCodesPerMinute } = ratesOf(env);
  const limited = await lookups.take(address, lookupsPerMinute);
  if (limited) return refusalResponse(limited);

  const code = readRoomCode(typed);
  const result = code ? await callRoom(env, code, visit) : { code: "unknown-room" };
  const response =
    result instanceof Response
      ? result
      : isRefusal(result)
        ? refusalResponse(result)
        : jsonResponse(result);
  if (response.status === 404) {
    await wrongCodes.take(address, wrongCodesPerMinute, env.WRONG_CODE_LIMIT);
  }
  return response;
}

export async function visitRoom(
  request: Request,
  env: Env,
  typed: string,
  visit: Visit,
): Promise<Response> {
  const bar = barOn(request, env);
  return bar ? refusalResponse(bar) : lookUp(request, env, typed, visit);
}

/** A barred address still gets its socket: the room lets in those whose secret it knows. */
export function openSocket(request: Request, env: Env, typed: string): Promise<Response> {
  const barredUntil = `${barOn(request, env)?.retryAt ?? ""}`;
  const url = new URL(request.url);
  url.search = `${new URLSearchParams({ address: addressOf(request), barredUntil })}`;
  return lookUp(request, env, typed, (room) => room.fetch(url, request));
}
