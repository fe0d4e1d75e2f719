export const texts = {
  retry: "Try again",
  join: "Join as a new player",
  home: "Go to the home page",
  inUse: (name: string) => `${name} is playing on this device`,
  staysAway: (here: string, coming: string) =>
    `This link brings ${coming}'s seat here. ${here} would stay in the room as away, until the host hands their seat to another device.`,
  playAs: (name: string) => `Play as ${name}`,
  stayAs: (name: string) => `Stay as ${name}`,
  oldBrowser: {
    tooOld: "This browser is too old for this page. Update it, or open the link on another device.",
    showBoard: "It can still be the TV: show the board here",
    tvAddress: "It can still be the TV. With your room's code, open",
    code: "CODE",
  },
};

export type Texts = typeof texts;
