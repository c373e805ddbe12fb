import type { Db } from "./store.ts";

export async function installationId(db: Db): Promise<string> {
  return (await db.selectFrom("installation").select("id").executeTakeFirstOrThrow()).id;
}

/** A write that changes nothing that matters. */
export async function markChecked(db: Db): Promise<void> {
  await db
    .updateTable("installation")
    .set((now) => ({ checks: now("checks", "+", 1) }))
    .execute();
}
