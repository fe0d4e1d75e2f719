import site from "../generated/site.json";

/** site.json, as the build has checked it. An empty field is one that the host has not set. */
export interface Site {
  name: string;
  accent: string;
  /** For visitors whose own language the site lacks, and rooms that name none. */
  language: string;
  /** What every new room starts with. */
  decks: string[];
  url: string;
}

export const SITE: Site = site;
