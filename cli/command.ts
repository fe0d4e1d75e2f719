#!/usr/bin/env node
/** The packaged command. It is built into dist, beside the site and the Worker that it serves. */
import { main } from "./main.ts";

await main(async () => import.meta.dirname);
