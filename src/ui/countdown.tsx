import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const MINUTE_MS = 60_000;

/** Counts from the server's figure, so a device whose clock is wrong is not misled. */
export function Countdown({ msLeft }: { msLeft: number }): JSX.Element {
  const [minutes, setMinutes] = useState(Math.ceil(msLeft / MINUTE_MS));
  useEffect(() => {
    const due = Date.now() - performance.now() + msLeft;
    const timer = setInterval(() => setMinutes(Math.ceil((due - Date.now()) / MINUTE_MS)), 1000);
    return () => clearInterval(timer);
  }, [msLeft]);
  if (minutes <= 0) return <a href="/">New puzzles are ready</a>;
  return <span>{`New puzzles in ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`}</span>;
}
