/** Sentences of the name screen, the chat and controls that any screen has. */
export const texts = {
  language: "Language",
  /** French puts a space before it. */
  colon: ":",
  close: "Close",
  menu: "Menu",
  room: "Room",
  isBack: (name: string, by: string) => `${name} is back on another device, as ${by} confirms.`,
  thinking: (name: string) => `${name} is thinking`,
  yourName: "Your name",
  enter: "Enter the room",
  nameHint: "No account needed: your friends just see this name.",

  confirm: "Confirm",
  sure: "Tap again to confirm",
  copy: "Copy link",
  share: "Share",
  copied: "Link copied",
  qr: "QR code of the link",
  chat: "Chat",
  unread: "unread",
  message: "Message",
  say: "Send",
  sworn: "Until the game ends, only those who have seen your key read this.",
  figure: "Change figure",
  react: "React",
  help: "How to play",
  beTv: "This screen is the TV",
};

export type Texts = typeof texts;
