import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { CLI, ENV, peakMegabytes, REPORT_PEAK } from "./measure.ts";

export interface Server {
  port: number;
  /** Stops it, and gives its peak of memory in MB. */
  stop(): Promise<number>;
}

/** Runs Node with a program that prints its address on loopback. */
export async function launch(args: string[]): Promise<Server> {
  const child: ChildProcessWithoutNullStreams = spawn(process.execPath, [...REPORT_PEAK, ...args], { env: ENV });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  process.on("exit", () => child.kill());
  const [line] = await once(child.stdout, "data", { signal: AbortSignal.timeout(30_000) });
  return {
    port: Number(String(line).match(/:(\d+)/)?.[1]),
    async stop() {
      child.kill("SIGTERM");
      await once(child, "close");
      return peakMegabytes(stderr);
    },
  };
}

export function serve(database: string, ...flags: string[]): Promise<Server> {
  return launch([CLI, "serve", "--port", "0", "--db", database, ...flags]);
}

/** One kept-alive connection. `fetch` would use more of the machine than the servers being measured. */
export class Connection {
  token = "";
  private readonly socket: Socket;
  private received = "";
  private waiting?: { resolve(body: string): void; reject(error: Error): void };

  constructor(port: number) {
    this.socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
    this.socket.on("data", (chunk) => this.read(String(chunk))).on("error", (error) => this.waiting?.reject(error));
  }

  /** The body of a successful reply. Any other is an error. */
  send(method: string, path: string, body?: object): Promise<string> {
    const text = body ? JSON.stringify(body) : "";
    const headers = `host: bench\r\nauthorization: Bearer ${this.token}\r\ncontent-type: application/json\r\ncontent-length: ${text.length}`;
    this.socket.write(`${method} ${path} HTTP/1.1\r\n${headers}\r\n\r\n${text}`);
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  async post<T>(path: string, body?: object): Promise<T> {
    return JSON.parse(await this.send("POST", `/api/v1${path}`, body));
  }

  async becomePlayer(): Promise<this> {
    this.token = (await this.post<{ token: string }>("/players")).token;
    return this;
  }

  close(): void {
    this.socket.destroy();
  }

  private read(chunk: string): void {
    this.received += chunk;
    const start = this.received.indexOf("\r\n\r\n") + 4;
    const length = this.received.match(/content-length: (\d+)/i)?.[1];
    if (start < 4 || (length ? this.received.length < start + Number(length) : !this.received.endsWith("0\r\n\r\n")))
      return;
    const reply = this.received;
    this.received = "";
    if (reply.startsWith("HTTP/1.1 2")) this.waiting?.resolve(reply.slice(start));
    else this.waiting?.reject(new Error(reply));
  }
}

interface Game {
  id: string;
  status: string;
  turn: number;
}

/** Returns a way to make one Hangman move after another, dealing a new game whenever one ends. */
export function hangmanPlayer(connection: Connection, request: object = {}): (onMove?: () => void) => Promise<void> {
  let game: Game | undefined;
  return async (onMove) => {
    if (game?.status !== "playing") game = await connection.post<Game>("/games", { game: "hangman", ...request });
    const { id, turn } = game;
    onMove?.();
    game = await connection.post<Game>(`/games/${id}/moves`, {
      turn,
      type: "guess",
      text: "eariotnslcudpmhgbfywkvxzjq"[turn],
    });
  };
}
