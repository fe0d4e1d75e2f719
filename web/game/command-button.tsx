import type { JSX } from "preact";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { type Intent, useTable } from "./table.ts";
import { warningFor } from "./warnings.ts";

interface Props extends Omit<ButtonProps, "onPress" | "confirm"> {
  command: Intent;
  /** Called once the command has been accepted. */
  onDone?(): void;
}

/** Sends a command, after a second tap if it is one that cannot be undone. */
export function CommandButton({ command, onDone, ...looks }: Props): JSX.Element {
  const table = useTable();
  return (
    <Button
      {...looks}
      confirm={warningFor(command, table)}
      onPress={async () => (await table.act(command)) && onDone?.()}
    />
  );
}
