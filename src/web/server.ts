import { once, setMaxListeners } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import proxyAddress from "proxy-addr";
import { CommandError, causeOf, wrongCall } from "../command-error.ts";
import { allCatalogues, type Catalogue } from "../languages/catalogue.ts";
import { HOUR_MS } from "../service/daily.ts";
import { expireOldData } from "../service/expiry.ts";
import { installationOf, type Service } from "../service/service.ts";
import { createApp } from "./app.ts";
import { inBatches } from "./batches.ts";
import { errorFacts, type Log } from "./log.ts";
import { createLimits, type RateLimits } from "./rate-limits.ts";

export interface SiteSettings {
  /** Requests a minute from one address. */
  rateLimit: number | "off";
  /** The addresses or subnets of the proxies in front, with commas between. */
  trustProxy?: string;
  /** Without one, anyone may make lists, rooms and classes. */
  teacherKey?: string;
  /** Those that may frame a game, with commas between. */
  embedOrigins?: string;
  accessLog?: boolean;
  log: Log;
  catalogues?: [Catalogue, ...Catalogue[]];
}

/** What one running server knows about itself. */
export interface Site extends Pick<SiteSettings, "log" | "accessLog" | "teacherKey"> {
  /** The id of its database, which its cookies are named after. */
  installation: string;
  catalogues: [Catalogue, ...Catalogue[]];
  limits: RateLimits;
  embedOrigins: string[];
  hasPublicCalendar: boolean;
  isProxy(address: string, hop: number): boolean;
  /** Where other devices reach a server that listens on every interface. */
  networkUrl?: string;
  streams: number;
  closing: AbortController;
}

function parseProxies(list = ""): Site["isProxy"] {
  try {
    return proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));
  } catch {
    throw wrongCall(`“${list}” does not name proxies. Use addresses or subnets, such as 127.0.0.1,10.0.0.0/8.`);
  }
}

function parseOrigins(list = ""): string[] {
  return (list.match(/[^\s,]+/g) ?? []).map((text) => {
    const { origin = "", href } = URL.parse(text) ?? {};
    if (href === `${origin}/` && /^https?:\/\/(\*\.)?[\w.-]+(:\d+)?$/.test(origin)) return origin;
    throw wrongCall(`“${text}” is not an origin. Give a scheme and a host, with no path, such as https://example.org.`);
  });
}

async function createSite(settings: SiteSettings, service: Service): Promise<Site> {
  const { rateLimit, trustProxy, teacherKey, log, accessLog, catalogues = await allCatalogues() } = settings;
  // An unset variable in a start script must not leave the server open.
  if (teacherKey?.trim() === "") throw wrongCall("The teacher key is empty. Give a key, or leave the option out.");
  const closing = new AbortController();
  // Every open stream listens to it.
  setMaxListeners(0, closing.signal);
  return {
    installation: await installationOf(service),
    hasPublicCalendar: !service.dailyKey,
    teacherKey,
    log,
    accessLog,
    catalogues,
    closing,
    streams: 0,
    limits: createLimits(rateLimit),
    embedOrigins: parseOrigins(settings.embedOrigins),
    isProxy: parseProxies(trustProxy),
  };
}

export interface RunningServer {
  url: string;
  /** Where other devices can reach it, the likeliest first. */
  networkUrls: string[];
  /** Finishes the requests in flight, and takes no more. */
  close(): Promise<void>;
}

const CLOSING_GRACE_MS = 10_000;
const EXPIRY_EVERY_MS = HOUR_MS;
/** Longer than proxies keep an idle connection, so that it is never closed under their next request. */
const KEEP_ALIVE_MS = 125_000;

const urlOf = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

function networkAddresses(): string[] {
  const virtual = (name: string): number => Number(/^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun)/.test(name));
  const interfaces = Object.entries(networkInterfaces()).sort(([a], [b]) => virtual(a) - virtual(b));
  return interfaces.flatMap(([, addresses = []]) =>
    addresses.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address),
  );
}

async function keepExpiring(service: Service, { closing: { signal }, log }: Site): Promise<void> {
  while (!signal.aborted) {
    try {
      const gone = await expireOldData(service, signal);
      if (Object.values(gone).some(Boolean)) log("info", "expired", gone);
    } catch (error) {
      log("error", "expiry failed", errorFacts(error));
    }
    await sleep(EXPIRY_EVERY_MS, undefined, { signal }).catch(() => {});
  }
}

export async function startServer(
  service: Service,
  { host, port, ...settings }: SiteSettings & { host: string; port: number },
): Promise<RunningServer> {
  const site = await createSite(settings, service);
  const app = createApp(site);
  const listener = getRequestListener((request, { incoming, outgoing }) =>
    app.fetch(request, { incoming, outgoing, service, site }),
  );
  const answer: RequestListener = (request, reply) => {
    reply.setHeader("x-content-type-options", "nosniff").setHeader("cache-control", "no-store");
    if (site.closing.signal.aborted) reply.setHeader("connection", "close");
    void listener(request, reply);
  };
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: 60_000 }, inBatches(answer));
  try {
    // A whole school connects when the lesson starts.
    await once(server.listen({ port, host, backlog: 4096 }), "listening");
  } catch (error) {
    throw new CommandError(
      "cannot-listen",
      `Cannot listen on ${host} port ${port}: ${causeOf(error)}. Try another --port or --host.`,
    );
  }

  const bound = server.address() as AddressInfo;
  const everywhere = bound.address === "0.0.0.0" || bound.address === "::";
  const reachable = everywhere ? networkAddresses() : /^(127\.|::1$)/.test(bound.address) ? [] : [host];
  const networkUrls = reachable.map((address) => urlOf(address, bound.port));
  site.networkUrl = networkUrls[0];
  const expiring = keepExpiring(service, site);

  return {
    url: urlOf(everywhere ? "127.0.0.1" : host, bound.port),
    networkUrls,
    async close() {
      site.closing.abort();
      const tidying = setInterval(() => server.closeIdleConnections(), 50);
      const impatience = setTimeout(() => server.closeAllConnections(), CLOSING_GRACE_MS);
      await Promise.all([once(server.close(), "close"), expiring]);
      clearInterval(tidying);
      clearTimeout(impatience);
    },
  };
}
