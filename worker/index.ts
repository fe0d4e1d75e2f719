import { app } from "./app.ts";
import { prepareReferee } from "./game/referee.ts";

prepareReferee();

export { RoomObject } from "./object/room-object.ts";
export default app;
