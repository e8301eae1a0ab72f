import { Component, type ReactNode } from "react";
import { messageOf } from "../net/api";

/** Keeps a fault in one part of the page from blanking the rest. */
export class Boundary extends Component<{ children: ReactNode }, { problem: string | null }> {
  state = { problem: null };

  static getDerivedStateFromError(error: unknown) {
    return { problem: messageOf(error) };
  }

  render() {
    if (this.state.problem === null) return this.props.children;
    return (
      <p className="problem" role="alert">
        This part of the page failed: {this.state.problem}{" "}
        <button onClick={() => this.setState({ problem: null })}>Try again</button>
      </p>
    );
  }
}
