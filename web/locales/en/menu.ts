export const texts = {
  invite: "Invite, or show on a TV",
  games: "Past games",
  sound: "Sounds",
  transfer: "Move to another device",
  rename: "Change name",
  endGame: "End this game",
  leave: "Leave the room",
  home: "Home page",
  life: "A room is deleted after 30 days without play, or a year if it has a name.",
  tv: "On a TV",
  tvHint:
    "Open this address in the TV's browser. It needs no name, and gets the key only at the end.",
  transferHint:
    "Scan this code, or open the link, on your other device. Whoever opens it takes your seat, so keep it private. It works once, for two minutes.",
  transferLeft: (seconds: number) => `${seconds} s left`,
  transferAgain: "Make a new link",
  seatOf: (name: string) => `Seat of ${name}`,
  makeHost: "Make host",
  handSeat: "Back in another browser? Hand this seat to…",
  lock: "Lock the room to newcomers",
  locked: "The room is locked to newcomers.",
  hostHint: "If the host has been away for a minute, you can take over.",
  keyWarning: (name: string) => `${name} will see the key, and cannot guess from it in this game.`,
  leavesSeat: (name: string, seat: string) =>
    `${name} leaves their seat (${seat}) in the middle of a game.`,
  losesSeat: (name: string) => `${name} loses the seat.`,
  changeSeat: "Change seat",
  cancel: "Cancel",
};

export type Texts = typeof texts;
