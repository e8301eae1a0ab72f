import type { ReactNode } from "react";
import { Dialog } from "../parts";

interface Props {
  title: string;
  children: ReactNode;
  /** The words on the button that goes ahead. */
  yes: string;
  onYes(): void;
  onClose(): void;
}

/** Asks before work is lost. Escape and Enter both leave things as they are. */
export function Confirm({ title, children, yes, onYes, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="row wrap">
        <button type="button" className="primary" onClick={onClose}>
          Keep editing
        </button>
        <button
          type="button"
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
