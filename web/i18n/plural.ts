/** "1 turn", "2 turns". Spanish and English count alike. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${new Intl.PluralRules("en").select(count) === "one" ? one : many}`;
}
