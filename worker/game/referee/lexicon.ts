/** Tables are built on first use, so importing the referee costs next to nothing. */
export function lazy<T>(build: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= build();
    return value;
  };
}

export function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

export function wordSet(text: string): (word: string) => boolean {
  const set = lazy(() => new Set(words(text)));
  return (word) => set().has(word);
}

/** Reads groups written as `a/b/c`, and gives the first word of each group that has a word. */
export function groupHeads(text: string): (word: string) => string[] {
  const heads = lazy(() => {
    const table = new Map<string, string[]>();
    for (const group of words(text)) {
      const members = group.split("/");
      const head = members[0] ?? group;
      for (const member of members) table.set(member, table.get(member)?.concat(head) ?? [head]);
    }
    return table;
  });
  return (word) => heads().get(word) ?? [];
}

/** As `groupHeads`, and a member such as `lact-` stands for every word that starts that way. */
export function familyHeads(text: string): (word: string) => string[] {
  const heads = groupHeads(text);
  return (word) => {
    const found = [...heads(word)];
    for (let end = 3; end <= word.length; end++) found.push(...heads(`${word.slice(0, end)}-`));
    return found;
  };
}

/** Reads compounds written as `whole=part+part`, whose parts changed shape when they fused. */
export function fusedParts(text: string): (word: string) => string[] {
  const table = lazy(
    () =>
      new Map(
        words(text).map((entry) => {
          const [whole, ...parts] = entry.split(/[=+]/);
          return [whole, parts];
        }),
      ),
  );
  return (word) => table().get(word) ?? [];
}

export type Rewrites = readonly (readonly [RegExp, string])[];

export function rewrite(word: string, rules: Rewrites): string {
  return rules.reduce((text, [pattern, to]) => text.replace(pattern, to), word);
}

export function share(a: readonly string[], b: readonly string[]): boolean {
  return a.some((item) => b.includes(item));
}

/** Enough for a whole deck and the clues tried on it, at a few kilobytes each. */
const CAPACITY = 1000;

/** Remembers readings, and forgets the oldest once it is full. */
export function memo<T>(read: (text: string) => T): (text: string) => T {
  const cache = new Map<string, T>();
  return (text) => {
    const known = cache.get(text);
    if (known !== undefined) return known;
    if (cache.size >= CAPACITY) cache.delete(cache.keys().next().value ?? "");
    const value = read(text);
    cache.set(text, value);
    return value;
  };
}
