/** Small pieces that every panel uses. */

import { Brain, X, Zap, type LucideIcon } from "lucide-react";
import {
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import { portrait } from "../game/portraits";
import { useRun, type Loaded } from "./hooks";

export const Spinner = () => <span className="spinner" aria-hidden />;

export const Empty = ({ children }: { children: ReactNode }) => <p className="empty">{children}</p>;

export const Problem = ({ children }: { children: ReactNode }) =>
  children ? (
    <p className="problem" role="alert">
      {children}
    </p>
  ) : null;

export function Fetched<T>({ from, children }: { from: Loaded<T>; children(data: T): ReactNode }) {
  return (
    <>
      <Problem>{from.error}</Problem>
      {from.data !== null && (
        <div className="fetched" aria-busy={from.ahead}>
          {children(from.data)}
        </div>
      )}
      {from.data === null && !from.error && (
        <Empty>
          <Spinner /> Loading…
        </Empty>
      )}
    </>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

export function IconButton({
  label,
  icon: Icon,
  ...rest
}: { label: string; icon: LucideIcon } & ComponentProps<"button">) {
  return (
    <button type="button" className="icon" aria-label={label} title={label} {...rest}>
      <Icon size={18} aria-hidden />
    </button>
  );
}

export function Face({ name, size = 32 }: { name: string | null; size?: number }) {
  const index = useRun().personas.findIndex((persona) => persona.name === name);
  if (name === null || index < 0) return null;
  return (
    <span className="face" aria-hidden>
      <span style={{ width: size, height: size, ...portrait(index, name, size) }} />
    </span>
  );
}

export function SystemBadge({ system }: { system: number | null }) {
  const Icon = system === 2 ? Brain : Zap;
  return (
    <span
      className={`badge ${system === 2 ? "slow" : "fast"}`}
      title={system === 2 ? "Thought through" : "By habit"}
    >
      <Icon size={12} aria-hidden /> {system === 2 ? "Slow" : "Fast"}
    </span>
  );
}

export function MechanismBadge({ mechanism }: { mechanism: "steered" | "formula" }) {
  const meaning = mechanism === "steered" ? "Acts inside the model" : "An equation outside the model";
  return (
    <span className={`badge ${mechanism}`} title={meaning}>
      {mechanism}
    </span>
  );
}

/** A share from 0 to 1, as a bar. */
export function Bar({ value, tone = "" }: { value: number; tone?: string }) {
  return (
    <span className={`bar ${tone}`} aria-hidden>
      <span style={{ width: `${Math.min(Math.max(value, 0), 1) * 100}%` }} />
    </span>
  );
}

export function Meter({ label, value, tone }: { label: string; value: number; tone?: string }) {
  const amount = Math.round(value * 100);
  return (
    <div className="meter" role="meter" aria-label={label} aria-valuenow={amount}>
      <span>{label}</span>
      <Bar value={value} tone={tone} />
      <span className="figure">{amount}</span>
    </div>
  );
}

interface TabsProps<Name> {
  label: string;
  names: readonly Name[];
  current: Name;
  onChoose(name: NoInfer<Name>): void;
  icons?: Record<string, LucideIcon>;
}

export function Tabs<Name extends string>({ label, names, current, onChoose, icons }: TabsProps<Name>) {
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const at = names.indexOf(current);
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = (to + names.length) % names.length;
    onChoose(names[next]);
    (event.currentTarget.children[next] as HTMLElement).focus();
  }
  return (
    <div role="tablist" aria-label={label} className={icons ? "tabs" : "pills"} onKeyDown={onKeyDown}>
      {names.map((name) => {
        const Icon = icons?.[name];
        const chosen = name === current;
        return (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={chosen}
            tabIndex={chosen ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {Icon && <Icon size={18} aria-hidden />}
            {name}
          </button>
        );
      })}
    </div>
  );
}

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Asked before Escape or the close button takes effect. */
  mayClose?(): boolean;
  onClose(): void;
  children: ReactNode;
}

export function Dialog({ title, wide, mayClose, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const heading = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // With the focus on the close button, arrows would not scroll and Space would close.
    body.current?.focus();
    // A browser gives the focus back only to a dialog that is closed, and Back just takes it away.
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body)
        opener.focus({ preventScroll: true });
    };
  }, []);
  const close = () => (mayClose?.() ?? true) && dialog.current?.close();
  // A browser lets a page refuse only one `cancel` in a row, so the key itself is taken.
  const onEscape = useEffectEvent((event: globalThis.KeyboardEvent) => {
    const topmost = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (event.key !== "Escape" || event.defaultPrevented || topmost !== dialog.current) return;
    event.preventDefault();
    close();
  });
  useEffect(() => {
    const listener = (event: globalThis.KeyboardEvent) => onEscape(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? "wide" : ""}
      aria-labelledby={heading}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton label="Close" icon={X} onClick={close} />
      </header>
      <div className="dialog-body" ref={body} tabIndex={-1}>
        {children}
      </div>
    </dialog>
  );
}
