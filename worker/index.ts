import { prepareReferee } from "./game/referee.ts";
import { app } from "./http/app.ts";

prepareReferee();

export { RoomObject } from "./object/room-object.ts";
export default app;
