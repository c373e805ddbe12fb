import { Problem } from "../codes.ts";
import { DAY_MS } from "../engine/daily.ts";
import { tidyTitle } from "../engine/lists.ts";
import { type ClassRow, findClasses, touchClass } from "../store/classes.ts";
import type { Db, Work } from "../store/store.ts";
import { localDate } from "./daily.ts";
import { hashSecret, newSecret } from "./ids.ts";
import type { Player, Service } from "./service.ts";

/** A school year and a summer, with some to spare. */
export const CLASS_DAYS = 400;

/** Someone who may have made a class, or may hold the key of its private link. */
export interface Teacher extends Player {
  classKeys?: readonly string[];
}

/** All that a front is given of a class. Having one is the right to see and change it. */
export interface SchoolClass {
  id: string;
  name: string;
  today: string;
  /** The date on which it will be deleted, unless it is used. */
  expires: string;
  linkKept: boolean;
  /** Of its private link, where the teacher holds it. */
  key?: string;
}

function asClass({ now }: Service, { classKeys = [] }: Teacher, row: ClassRow): SchoolClass {
  return {
    id: row.id,
    name: row.name,
    today: localDate(now(), row.time_zone),
    expires: localDate(row.active_at + CLASS_DAYS * DAY_MS, row.time_zone),
    linkKept: row.link_kept === 1,
    key: classKeys.find((key) => hashSecret(key) === row.key_hash),
  };
}

const noSuchClass = (): Problem => new Problem({ code: "not-found", thing: "class" });

/** To anyone but its teachers, a class does not exist. */
export async function requireClass(service: Service, teacher: Teacher, id: string): Promise<SchoolClass> {
  const [row] = await findClasses(service.store.db, "id", [id]);
  const found = row && asClass(service, teacher, row);
  if (!found || !(found.key || row.player_id === teacher.id)) throw noSuchClass();
  return found;
}

/** Those that a teacher made, and then those whose link they hold. */
export async function classesOf(service: Service, teacher: Teacher): Promise<SchoolClass[]> {
  const { db } = service.store;
  const made = await findClasses(db, "player_id", [teacher.id]);
  const linked = await findClasses(db, "key_hash", teacher.classKeys?.map(hashSecret) ?? []);
  return [...made, ...linked.filter(({ player_id }) => player_id !== teacher.id)].map((row) =>
    asClass(service, teacher, row),
  );
}

/**
 * Inside a write: holds a class against other changes, and puts off its expiry.
 * @package
 */
export async function holdClass({ now }: Service, db: Db, id: string, change?: Partial<ClassRow>): Promise<ClassRow> {
  const row = await touchClass(db, id, now(), change);
  if (!row) throw noSuchClass();
  return row;
}

/** @package */
export function changeClass<T>(service: Service, id: string, work: Work<T>): Promise<T> {
  return service.store.write(async (db, announce) => {
    await holdClass(service, db, id);
    return work(db, announce);
  });
}

/** @package */
export function className(text: string): string {
  const name = tidyTitle(text);
  if (!name) throw new Problem({ code: "invalid-request/field", field: "name" });
  return name;
}

export async function renameClass(service: Service, { id }: SchoolClass, name: string): Promise<void> {
  await service.store.write((db) => holdClass(service, db, id, { name: className(name) }));
}

export async function noteLinkKept(service: Service, { id }: SchoolClass): Promise<void> {
  await service.store.write((db) => holdClass(service, db, id, { link_kept: 1 }));
}

/** The old link stops working, also in the browsers that remember it. */
export async function renewClassKey(service: Service, { id }: SchoolClass): Promise<string> {
  const key = newSecret();
  await service.store.write((db) => holdClass(service, db, id, { key_hash: hashSecret(key), link_kept: 0 }));
  return key;
}
