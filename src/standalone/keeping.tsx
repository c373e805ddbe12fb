import { Component, type JSX, render } from "preact";
import type { Catalogue } from "../languages/catalogue.ts";
import { Feature } from "../ui/pages/feature.tsx";
import { isKept, WORKER_FILE } from "./release.ts";

// The page's side of the service worker.

/** A browser has none on plain HTTP, and throws in a frame that may store nothing. */
function workers(): ServiceWorkerContainer | undefined {
  try {
    return window.caches && navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export async function isKeptHere(scope: string, language: string): Promise<boolean> {
  return !!workers() && isKept(scope, language).catch(() => false);
}

/** Lets a new version in, and looks for the next. Only a page with no game may call this. */
export async function welcomeUpdate(scope: string): Promise<void> {
  const registration = await workers()?.getRegistration(scope);
  // First, as a game may have been opened by the time that the network answers.
  registration?.waiting?.postMessage({});
  await registration?.update().catch(() => {});
}

/** Whether a reload would bring the version that is kept, whatever the site now has. */
export const isControlled = (): boolean => !!workers()?.controller;

/** Calls back when another version has taken over from the one that served this page. */
export function onTakeOver(then: () => void): void {
  if (isControlled()) workers()?.addEventListener("controllerchange", then);
}

async function keep(scope: string, language: string): Promise<boolean> {
  const { active, waiting, installing } = await navigator.serviceWorker.register(scope + WORKER_FILE);
  const worker = active ?? waiting ?? installing;
  const { port1, port2 } = new MessageChannel();
  void navigator.storage?.persist?.();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    function ask(): void {
      if (worker?.state === "activated") worker.postMessage({ keep: language }, [port2]);
      if (worker?.state === "redundant") resolve(false);
    }
    worker?.addEventListener("statechange", ask);
    ask();
  });
}

interface KeepOfferProps {
  say: Catalogue["keeping"];
  /** The site's path. */
  scope: string;
  language: string;
  onKept?(): Promise<unknown>;
}

/** Shows nothing where a service worker is not allowed. */
export class KeepOffer extends Component<KeepOfferProps, { stage?: "offer" | "working" | "kept" | "failed" }> {
  override async componentDidMount(): Promise<void> {
    const { scope, language } = this.props;
    if (workers()) this.setState({ stage: (await isKeptHere(scope, language)) ? "kept" : "offer" });
  }

  private readonly accept = async (): Promise<void> => {
    if (this.state.stage === "working") return;
    this.setState({ stage: "working" });
    const kept = await keep(this.props.scope, this.props.language).catch(() => false);
    if (kept) await this.props.onKept?.();
    // The button that had the focus may go.
    this.setState(
      { stage: kept ? "kept" : "failed" },
      () => kept && (this.base as Element).querySelector("p")?.focus({ preventScroll: true }),
    );
  };

  render({ say }: KeepOfferProps): JSX.Element | undefined {
    const { stage } = this.state;
    return (
      stage && (
        <Feature picture="transport" title={say.title}>
          <p role="status" tabIndex={-1}>
            {say[stage]}
          </p>
          {stage !== "kept" && (
            <p>
              <button type="button" class="button small" aria-disabled={stage === "working"} onClick={this.accept}>
                {say.keep}
              </button>
            </p>
          )}
        </Feature>
      )
    );
  }
}

/** On a server's home page. From then on, each of its pages calls the courier. */
export function keepIsland(props: KeepOfferProps, root: HTMLElement): void {
  const onKept = async (): Promise<void> => (await import(document.body.dataset.courier ?? "")).visit();
  render(<KeepOffer {...props} onKept={onKept} />, root);
}
