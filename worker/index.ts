import { app } from "./app.ts";

export { RoomObject } from "./object/room-object.ts";
export default app;
