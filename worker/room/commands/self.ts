/** What anybody may do for themselves. */
import { roleOf } from "../../game/seats.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal } from "../../protocol/refusals.ts";
import { lengthOf, tidy } from "../../protocol/text.ts";
import { charge, newBudget } from "../budget.ts";
import { trimChat } from "../chat.ts";
import type { Handlers } from "../handler.ts";
import { liveGame, seenBy } from "../match.ts";
import { chooseName, depart, dropPerson, isComputer, makeHost, updatePerson } from "../people.ts";
import { keyBit, seatPerson } from "../seating.ts";
import { hashSecret } from "../secret.ts";

export const selfHandlers: Handlers<"rename" | "sit" | "leave" | "transfer" | "chat" | "check"> = {
  rename: {
    guard: ({ room, me }) => (seenBy(room, me.id) ? "straight-face" : null),
    run({ room, me }, command) {
      const name = chooseName(room, command.name, me.id);
      return typeof name === "string" ? { room: updatePerson(room, me.id, { name }) } : name;
    },
  },

  sit: {
    run({ room, me }, { seat }) {
      const next = seatPerson(room, me, seat);
      if (isRefusal(next)) return next;
      if (seat === me.seat) return { room };
      if (liveGame(room) && keyBit(seat)) return { code: "host-gives-key" };
      const taken = roleOf(seat).single && room.people.some((person) => person.seat === seat);
      return taken ? { code: "seat-taken" } : { room: next };
    },
  },

  leave: {
    run({ room, presence, me, now }) {
      const next = dropPerson(depart(room, me, "left", now), me.id);
      const humans = next.people.filter((person) => !isComputer(person));
      const heir = humans.find((person) => presence.connected.has(person.id)) ?? humans[0];
      if (!heir) return { room: { ...next, host: null, locked: false } };
      return { room: room.host === me.id ? makeHost(next, heir) : next };
    },
  },

  transfer: {
    run({ room, me, now }, { token }) {
      const transfer = { hash: hashSecret(token), until: now + LIMITS.transferMs };
      return { room: updatePerson(room, me.id, { transfer }) };
    },
  },

  chat: {
    run({ room, me, shelf, now, rates }, { id, text: typed }) {
      const old = shelf.chat() ?? { lines: [], budget: newBudget(now) };
      if (old.lines.some((line) => line.by === me.id && line.id === id)) return {};
      const text = tidy(typed);
      if (!text) return { code: "chat-empty" };
      if (lengthOf(text) > LIMITS.chat) return { code: "chat-too-long" };
      const author = { by: me.id, name: me.name, team: roleOf(me.seat).team };
      const line = { ...author, text, id, game: room.games, seen: seenBy(room, me.id) };
      // Chat has a budget of its own, so that talk can never use up the game's.
      const chat = charge({ ...old, lines: trimChat(room, [...old.lines, line]) }, 1, now, {
        total: rates.chatPerDay,
        person: { id: me.id, most: rates.chatPerPerson },
      });
      return isRefusal(chat) ? chat : { chat };
    },
  },

  // Like any command it wakes the room, which then looks for dead sockets and idle computers.
  check: { run: () => ({}) },
};
