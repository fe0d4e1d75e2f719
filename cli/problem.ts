/** Something that the person at the terminal can put right, in a sentence. */
export interface Problem {
  problem: string;
}

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export function quit({ problem }: Problem): never {
  console.error(problem);
  process.exit(1);
}
