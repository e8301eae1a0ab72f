import { X } from "lucide-react";
import { Field } from "./fields";

interface Props {
  label: string;
  names: string[];
  /** Nobody in particular means everyone. */
  value: string[];
  onChange(names: string[]): void;
}

export function Whom({ label, names, value, onChange }: Props) {
  const others = names.filter((name) => !value.includes(name));
  return (
    <Field label={label}>
      {(id) => (
        <>
          {value.length > 0 && (
            <div className="chips">
              {value.map((name) => (
                <button
                  key={name}
                  type="button"
                  aria-label={`Leave out ${name}`}
                  onClick={() => onChange(value.filter((other) => other !== name))}
                >
                  <span className="clip">{name}</span> <X size={12} aria-hidden />
                </button>
              ))}
            </div>
          )}
          <select id={id} value="" onChange={(event) => onChange([...value, event.target.value])}>
            <option value="">{value.length === 0 ? "Everyone" : "Add someone…"}</option>
            {others.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </>
      )}
    </Field>
  );
}
