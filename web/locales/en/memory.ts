/** The room's name, turns with the key, "That's me", and calling somebody to their turn. */
export const texts = {
  standings: "Standings",
  next: (names: string) => `Next deal's key: ${names}`,
  notMe: "Not me",
  optOut: "I would rather not be spymaster",
  optedOut: "You get the key only if nobody else can. The menu changes that.",

  nameRoom: "Name the room",
  roomName: "Room name",
  nameExample: "Thursday night",
  nameHint: "A named room is kept for a year after its last game, instead of 30 days.",
  save: "Save",

  beenHere: "I have played here before",
  claimHint:
    "New phone, or a cleared browser? Pick your old name. Once the host confirms it, you get back your seat and your record.",
  nobodyAway: "Everybody in this room is connected right now.",
  thatsMe: "That's me",
  areYou: (name: string) => `${name} is away. Is that you?`,
  no: "No",
  yes: "Yes",
  isIt: (claimant: string, name: string) => `${claimant} says they are ${name}. Are they?`,
  getsKey: (name: string) => `${name} will see the key.`,
  merges: (name: string) => `You become ${name}, and your two records become one.`,
  waitHost: (name: string) => `Waiting for the host to confirm that you are ${name}.`,
  waitPlayer: (name: string) => `Waiting for another player to confirm that you are ${name}.`,
  waitMinute: (seconds: number) => `The host has only just gone. You can go on in ${seconds} s.`,
  noHost: "The host is away, so cannot confirm who you are.",
  takeOverAs: (name: string) => `Take over as ${name}`,
  declined: (name: string) => `It was not confirmed that you are ${name}.`,
  cancel: "Cancel",

  remind: (names: string) => `Tell ${names}`,
  remindAll: "Tell them",
  remindHint: "The game keeps until they are back, even for days. You can close this page.",
  reminder: (names: string, room: string) => `${names}, it's your turn in ${room}.`,
  theClue: (clue: string) => `The clue is ${clue}.`,
  copy: "Copy message",
  copied: "Message copied",
  notify: "Notify me on my turn",
  notifyHint: "While this tab stays open in the background.",
  blocked: "This browser blocks the site's notifications. Allow them in its settings.",
};

export type Texts = typeof texts;
