export const COMMAND_CODES = [
  "invalid-request",
  "cannot-write",
  "cannot-listen",
  "cannot-open-database",
  "newer-database",
  "database-in-use",
  "no-playable-word",
  "list-too-large",
  "contradiction",
  "no-strategy",
] as const;

/** For whoever typed a command or runs the server. Like `--help`, it is in English, and no page or game shows it. */
export class CommandError extends Error {
  constructor(
    readonly code: (typeof COMMAND_CODES)[number],
    message: string,
  ) {
    super(message);
  }
}

export function wrongCall(message: string): CommandError {
  return new CommandError("invalid-request", message);
}

export function cannotWrite(path: string, cause: string): CommandError {
  return new CommandError("cannot-write", `Cannot write ${path}: ${cause}.`);
}

const SYSTEM_CAUSES: Record<string, string> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "part of the path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EADDRINUSE: "the port is already in use",
  EADDRNOTAVAIL: "this machine has no such address",
  ECONNREFUSED: "nothing answers there",
  ENOTFOUND: "no such host",
};

/** An error from the system or a driver, in a few plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message = String(error) } = error as { code?: string; message?: string };
  return SYSTEM_CAUSES[code] ?? (message || code);
}
