import { texts as common } from "./common.ts";
import { texts as connection } from "./connection.ts";
import { texts as game } from "./game.ts";
import { texts as lobby } from "./lobby.ts";

/** The sentences that come with the page. This file is the same in every language. */
export const first = { ...common, ...connection, ...game, ...lobby };

/** Every other file is fetched with the part of the site that says it. */
export const parts = import.meta.glob(["./*.ts", "!./{common,connection,game,lobby}.ts"], {
  import: "texts",
});
