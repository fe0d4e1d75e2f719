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

const EnvelopeSchema = v.object({
  type: v.picklist(Object.keys(COMMAND_SCHEMAS) as CommandType[]),
  id: IdSchema,
});

export type Parsed = Hello | Command | (Refusal & { id?: string });

export function parseMessage(message: unknown): Parsed {
  const { type, id, protocol } = Object(message) as Record<string, unknown>;
  if (type === "hello") {
    if (typeof protocol === "number" && protocol !== PROTOCOL_VERSION) return { code: "protocol" };
    const hello = v.safeParse(HelloSchema, message);
    return hello.success ? hello.output : { code: "bad-message" };
  }
  const envelope = v.safeParse(EnvelopeSchema, message);
  if (envelope.success) {
    const body = v.safeParse(COMMAND_SCHEMAS[envelope.output.type], message, { abortEarly: true });
    if (body.success) return { ...body.output, ...envelope.output } as Command;
  }
  return v.is(IdSchema, id) ? { code: "bad-message", id } : { code: "bad-message" };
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
