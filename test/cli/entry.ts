import { main } from "../../cli/main.ts";

await main(async () => process.env.BUILT);
