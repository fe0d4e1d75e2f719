/** The instrumented Worker behind the real site, where only /api reaches a Worker. */
import rig from "../../server/rig/entry.ts";

export { RoomObject } from "../../server/rig/entry.ts";

export default {
  fetch: (request, env, ctx) =>
    rig.fetch(new Request(request.url.replace("/api/rig/", "/rig/"), request), env, ctx),
};
