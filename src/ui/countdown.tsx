import { Component, type JSX } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";

const MINUTE_MS = 60_000;

interface CountdownProps {
  say: Catalogue["play"];
  msLeft: number;
}

/** Counts from the server's figure, so a device whose clock is wrong is not misled. */
export class Countdown extends Component<CountdownProps, { left?: number }> {
  private clock?: number;

  override componentDidMount(): void {
    const due = Date.now() + this.props.msLeft;
    this.clock = window.setInterval(() => this.setState({ left: due - Date.now() }), 1000);
  }

  override componentWillUnmount(): void {
    clearInterval(this.clock);
  }

  render({ say, msLeft }: CountdownProps): JSX.Element {
    const minutes = Math.ceil((this.state.left ?? msLeft) / MINUTE_MS);
    if (minutes <= 0) return <a href="/">{say.newPuzzlesReady}</a>;
    return <span>{say.newPuzzlesIn(Math.floor(minutes / 60), minutes % 60)}</span>;
  }
}
