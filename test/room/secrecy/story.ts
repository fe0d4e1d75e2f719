import { FIGURES } from "../../../worker/protocol/figures.ts";
import { RATES } from "../../../worker/protocol/limits.ts";
import { REACTIONS } from "../../../worker/protocol/reactions.ts";
import { FINE, SUSPECT, Table } from "../../support/memory-table.ts";
import { pick, seeded } from "../../support/seeded.ts";
import { canProgress, fieldsFor } from "../contract/moves.ts";

const ALWAYS = ["chat", "chat", "react", "react", "rename", "figure", "drift", "time"];

const isSide = (seat) => seat?.endsWith("side");

/** A game in play, with a finished one behind it and a drifter whom the host moves about. */
export class Story extends Table {
  /** What the replay routes answered after each step. */
  replays = [];

  constructor(settings, seed, keys) {
    const { reactionBurst, reactionsPerSecond } = RATES;
    super(settings, { seed, rates: { reactionBurst, reactionsPerSecond } });
    this.cast = { ...this.at, host: this.host, drifter: this.join("drifter") };
    for (const type of ["start", "end-game", "start"]) this.host.must(type);
    const room = this.stored();
    this.keys = keys ?? room.match.deal.keys;
    room.match.deal.keys = this.keys;
    this.slots.set(0, JSON.stringify(room));
    this.restart();
    for (const client of [this.tv, ...Object.values(this.cast)]) client.connect();
  }

  perform({ who, type, fields }) {
    const client = this.cast[who] ?? this.tv;
    if (type === "wait") this.wait(fields.ms);
    else if (type === "hibernate") this.hibernate();
    else if (type === "refresh") {
      client.disconnect();
      client.connect();
    } else client.send(type, fields);
    this.replays.push(JSON.stringify([this.server.replays(), this.server.replay(2)]));
  }
}

/**
 * A step is what happens in one game. Its `twin` is what happens instead in the other: it differs
 * only in what holders of the hidden key do in private.
 */
function nextSteps(story, hidden, random) {
  const cast = Object.keys(story.cast);
  const movers = cast.filter((who) => canProgress(story.cast[who]));
  const who = pick(random() < 0.5 ? movers : cast, random);
  const client = story.cast[who];
  const { can } = client.view.you;
  const step = (type, fields, twin = fields, by = who) => {
    const instead = hidden.has(by) ? twin : fields;
    return { who: by, type, fields, twin: instead && { who: by, type, fields: instead } };
  };
  const type = pick([...can, ...can, ...can, ...ALWAYS], random);
  const fields = fieldsFor({ keys: story.keys, random }, client, type);
  const { word } = pick(
    story.game.cards.filter((card) => !card.identity),
    random,
  );
  switch (type) {
    case "chat":
      return [step(type, { text: word }, pick([null, { text: "other" }], random))];
    case "react": {
      // Often more than the limit allows, which must be nobody's limit but the sender's.
      const reaction = () => ({ reaction: pick(REACTIONS, random) });
      const length = pick([1, 1, RATES.reactionBurst + 1], random);
      return Array.from({ length }, () => step(type, reaction(), pick([null, reaction()], random)));
    }
    case "figure":
      return [step(type, { figure: Math.floor(random() * FIGURES) }, null)];
    case "rename":
      return [step(type, { name: word }, null)];
    case "point":
      return [step(type, fields, pick([null, { cards: [] }], random))];
    case "clue":
      return [
        step(type, { word, number: 1 }, null),
        step(type, { word: SUSPECT, number: 1 }, null),
        step(type, { ...fields, word: FINE, number: 2 }, { word: FINE, number: 2, marks: [] }),
      ];
    case "consult": {
      const rival = cast.find((each) => story.cast[each] === story.rival);
      const answer = { word: SUSPECT, allow: fields.allow };
      return fields.allow
        ? [
            step(type, fields, { ...fields, marks: [] }),
            step("answer-consult", answer, answer, rival),
          ]
        : [step(type, fields, null), step("answer-consult", answer, null, rival)];
    }
    case "drift": {
      const seats = story.room.seats.filter((seat) => !seat.endsWith("spymaster"));
      const seat = pick([null, ...seats], random);
      return [step("assign", { person: story.cast.drifter.id, seat }, undefined, "host")];
    }
    case "time": {
      // A cover that time makes is drawn from the key, and shows a card for all to see.
      const ms = story.game.phase === "cover" ? 0 : 30_000;
      return [
        step(
          pick(["wait", "hibernate", "refresh"], random),
          { ms },
          undefined,
          pick([who, "tv"], random),
        ),
      ];
    }
    default:
      return [step(type, fields)];
  }
}

/** Random steps that stop short of the end, when the key is shown. `hides` picks the seats. */
export function writeScript(settings, seed, length, hides) {
  const story = new Story(settings, seed);
  const random = seeded(`script ${seed}`);
  const hidden = new Set(story.room.seats.filter(hides));
  const script = [];
  const holder = pick([...hidden], random);
  // A spymaster's seat is lent and taken back, which leaves the drifter knowing the key.
  const assign = (who) => {
    const step = {
      who: "host",
      type: "assign",
      fields: { person: story.cast[who].id, seat: holder },
    };
    return { ...step, twin: step };
  };
  const lend = isSide(holder) || random() < 0.5 ? [] : [assign("drifter"), assign(holder)];
  while (script.length < length) {
    for (const step of lend.length ? lend.splice(0) : nextSteps(story, hidden, random)) {
      story.perform(step);
      if (story.game.outcome) return { script, hidden };
      script.push(step);
      if (story.cast.drifter.view.key && hides(story.cast.drifter.view.you.seat))
        hidden.add("drifter");
    }
  }
  return { script, hidden };
}
