/** Without a detail, anything about the topic may have changed. */
type Listener = (detail?: string) => void;

export type Announcement = [topic: string, detail?: string];

/** Tells this process's listeners what was committed. News says only where to look, so none needs replaying. */
export class News {
  private readonly listeners = new Map<string, Set<Listener>>();

  /** Returns the way to stop. */
  listen(topic: string, listener: Listener): () => void {
    const ofTopic = this.listeners.get(topic) ?? new Set();
    this.listeners.set(topic, ofTopic.add(listener));
    return () => {
      if (ofTopic.delete(listener) && ofTopic.size === 0) this.listeners.delete(topic);
    };
  }

  count(topic: string): number {
    return this.listeners.get(topic)?.size ?? 0;
  }

  tell([topic, detail]: Announcement): void {
    for (const listener of this.listeners.get(topic) ?? []) listener(detail);
  }

  /** For when some news may have been missed. */
  tellEveryone(): void {
    for (const topic of this.listeners.keys()) this.tell([topic]);
  }
}
