/** What anybody may do for themselves. */
import { roleOf } from "../../game/seats.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { isRefusal, type RefusalCode } from "../../protocol/refusals.ts";
import { lengthOf, tidy } from "../../protocol/text.ts";
import { charge, chatAllowance, newBudget } from "../budget.ts";
import { trimChat } from "../chat.ts";
import { type Actor, type Handlers, straightFace } from "../handler.ts";
import { liveGame, seenBy } from "../match.ts";
import {
  chooseName,
  depart,
  dropPerson,
  hashSecret,
  isComputer,
  makeHost,
  updatePerson,
} from "../people.ts";
import { keyBit, seatPerson } from "../seating.ts";

type Own = "rename" | "figure" | "sit" | "leave" | "transfer" | "chat" | "react" | "check";

const mayTalk = ({ room }: Actor): RefusalCode | null => (room.chatOff ? "chat-off" : null);

export const selfHandlers: Handlers<Own> = {
  rename: {
    guard: straightFace,
    run({ room, me }, command) {
      const name = chooseName(room, command.name, me.id);
      return typeof name === "string" ? { room: updatePerson(room, me.id, { name }) } : name;
    },
  },

  figure: {
    guard: straightFace,
    run({ room, me }, { figure }) {
      if (figure === me.figure) return {};
      if (room.people.some((person) => person.figure === figure)) return { code: "figure-taken" };
      return { room: updatePerson(room, me.id, { figure }) };
    },
  },

  sit: {
    run({ room, me }, { seat }) {
      const next = seatPerson(room, me, seat, true);
      if (isRefusal(next)) return next;
      if (seat === me.seat) return { room: next };
      // Whoever stood up from a key learns nothing by sitting down again.
      const returns = !me.seat && seenBy(room, me.id) & keyBit(seat);
      if (liveGame(room) && keyBit(seat) && !returns) return { code: "host-gives-key" };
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
      if (room.host !== me.id) return { room: next };
      // An heir who is away could not open the door to anybody.
      const locked = room.locked && presence.connected.has(heir.id);
      return { room: makeHost({ ...next, locked }, heir) };
    },
  },

  transfer: {
    run({ room, me, now }, { token }) {
      const transfer = { hash: hashSecret(token), until: now + LIMITS.transferMs };
      return { room: updatePerson(room, me.id, { transfer }) };
    },
  },

  chat: {
    guard: mayTalk,
    run({ room, me, shelf, now, rates }, { id, text: typed }) {
      const old = shelf.chat() ?? { lines: [], budget: newBudget(now) };
      if (old.lines.some((line) => line.by === me.id && line.id === id)) return {};
      const text = tidy(typed);
      if (!text) return { code: "chat-empty" };
      if (lengthOf(text) > LIMITS.chat) return { code: "chat-too-long" };
      const author = { by: me.id, name: me.name, team: roleOf(me.seat).team };
      const line = { ...author, text, id, game: room.games, seen: seenBy(room, me.id) };
      const said = { ...old, lines: trimChat(room, [...old.lines, line]) };
      const cost = { rows: 1, urgency: "optional", person: me.id } as const;
      const chat = charge(said, cost, chatAllowance(rates), now);
      return isRefusal(chat) ? chat : { chat };
    },
  },

  react: {
    guard: mayTalk,
    run: ({ room, me }, { reaction }) => ({
      reaction: { by: me.id, reaction, sworn: seenBy(room, me.id) ? true : undefined },
    }),
  },

  // Like any command it wakes the room, which then looks for dead sockets and idle computers.
  check: { run: () => ({}) },
};
