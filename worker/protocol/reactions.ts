/** In the order in which web/styles/reactions.svg draws them. */
export const REACTIONS = ["cheer", "laugh", "gasp", "think", "groan"] as const;

export type ReactionId = (typeof REACTIONS)[number];
