import { DEFAULT_SETTINGS } from "../../worker/protocol/settings.ts";
import { patchSettings } from "../../worker/protocol/settings-schema.ts";
import { MemoryClient } from "./memory-client.ts";
import { MemoryPlatform } from "./memory-platform.ts";

export const secretOf = (number) => number.toString(16).padStart(32, "0");

/** A room that has just been created. The first to join is its host. */
export class MemoryRoom extends MemoryPlatform {
  constructor(settings = {}, options = {}) {
    super(options);
    this.server.create(patchSettings(DEFAULT_SETTINGS, settings));
  }

  /** A new browser, unless the hello has the secret of an earlier one. */
  join(name, { address, ...hello } = {}) {
    const secret = hello.secret ?? secretOf(this.clients + 1);
    return new MemoryClient(this, secret, address).connect({ name, ...hello });
  }

  watchOnTv() {
    return new MemoryClient(this).connect();
  }

  stored() {
    return JSON.parse(this.slots.get(0));
  }
}
