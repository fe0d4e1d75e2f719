/** Decks are static files, fetched when asked for, so they cost no Worker request. */

/** The words of a deck of the catalog. */
export async function loadDeck(id: string): Promise<readonly string[]> {
  return (await import(`../../worker/generated/deck-${id}.json`)).default;
}

/** A few cards of every deck, by its id. */
export async function loadSamples(): Promise<Record<string, readonly string[]>> {
  return (await import("../../worker/generated/samples.json")).default;
}
