import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Catalogue } from "../languages/catalogue.ts";

const MINUTE_MS = 60_000;

/** Counts from the server's figure, so a device whose clock is wrong is not misled. */
export function Countdown({ say, msLeft }: { say: Catalogue["play"]; msLeft: number }): JSX.Element {
  const [minutes, setMinutes] = useState(Math.ceil(msLeft / MINUTE_MS));
  useEffect(() => {
    const due = Date.now() - performance.now() + msLeft;
    const timer = setInterval(() => setMinutes(Math.ceil((due - Date.now()) / MINUTE_MS)), 1000);
    return () => clearInterval(timer);
  }, [msLeft]);
  if (minutes <= 0) return <a href="/">{say.newPuzzlesReady}</a>;
  return <span>{say.newPuzzlesIn(Math.floor(minutes / 60), minutes % 60)}</span>;
}
