import * as v from "valibot";
import {
  COMMAND_SCHEMAS,
  type Command,
  type CommandType,
  type Hello,
  HelloSchema,
  IdSchema,
} from "./commands.ts";
import { PROTOCOL_VERSION } from "./messages.ts";
import type { Refusal } from "./refusals.ts";

const SCHEMAS = new Map<unknown, (typeof COMMAND_SCHEMAS)[CommandType]>(
  Object.entries(COMMAND_SCHEMAS),
);

export type Parsed = Hello | Command | (Refusal & { id?: string });

export function parseMessage(message: unknown): Parsed {
  const { type, id, protocol } = Object(message) as Record<string, unknown>;
  if (type === "hello") {
    if (typeof protocol === "number" && protocol !== PROTOCOL_VERSION) return { code: "protocol" };
    const hello = v.safeParse(HelloSchema, message);
    return hello.success ? hello.output : { code: "bad-message" };
  }
  if (!v.is(IdSchema, id)) return { code: "bad-message" };
  const schema = SCHEMAS.get(type);
  const body = schema && v.safeParse(schema, message, { abortEarly: true });
  return body?.success ? ({ ...body.output, type, id } as Command) : { code: "bad-message", id };
}

export function parseFrame(frame: string | ArrayBuffer, limit: number): Parsed {
  if (typeof frame !== "string") return { code: "bad-message" };
  if (frame.length > limit) return { code: "too-large" };
  try {
    return parseMessage(JSON.parse(frame));
  } catch {
    return { code: "bad-message" };
  }
}
