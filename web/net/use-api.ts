import { useEffect, useState } from "preact/hooks";
import { type Answer, api } from "./api.ts";

/** Neither a value nor a problem means that the answer is on its way. */
export function useApi<T>(route: string): Partial<Answer<T>> {
  const [answer, setAnswer] = useState<Partial<Answer<T>>>({});
  useEffect(() => {
    api<T>(route).then(setAnswer);
  }, [route]);
  return answer;
}
