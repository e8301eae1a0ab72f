import { Check, Pencil } from "lucide-react";
import { useState } from "react";
import { useAction } from "../hooks";
import { IconButton, Problem } from "../parts";
import { Form, LONGEST_NAME } from "./fields";

/** A name that can be changed in place. */
export function Rename({ name, onRename }: { name: string; onRename?(name: string): Promise<unknown> }) {
  const [typed, setTyped] = useState<string | null>(null);
  const renaming = useAction<void>();
  if (typed === null || !onRename)
    return (
      <span className="row grow name">
        <strong className="clip">{name}</strong>
        {onRename && <IconButton label={`Rename ${name}`} icon={Pencil} onClick={() => setTyped(name)} />}
      </span>
    );
  const save = () => renaming.start(() => onRename(typed).then(() => setTyped(null)));
  return (
    <div className="grow">
      <Form label="Rename" onSubmit={save} sendOnEnter>
        <div className="row">
          <input
            aria-label="New name"
            autoFocus
            maxLength={LONGEST_NAME}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <IconButton label="Save the name" icon={Check} type="submit" />
        </div>
        <Problem>{renaming.error}</Problem>
      </Form>
    </div>
  );
}
