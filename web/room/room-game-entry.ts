// The board's file is shared. Imported whole, it would need the bundler's runtime, at 450 bytes.
export { RoomGame } from "./room-game.tsx";
