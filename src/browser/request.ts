const PATIENCE_MS = 8000;

/** Asks the server, or posts `body` to it. Nothing, where trying again may help. */
export async function request(address: string, body?: object): Promise<{ status: number; text: string } | undefined> {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(address, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: patience.signal,
    });
    return reply.status < 500 && reply.status !== 429 ? { status: reply.status, text: await reply.text() } : undefined;
  } catch {
    return undefined;
  }
}
