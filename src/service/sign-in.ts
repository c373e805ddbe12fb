import { Problem } from "../codes.ts";
import { type ClassRow, findClasses, findPupils, updatePupil } from "../store/classes.ts";
import { deleteTokens, insertToken } from "../store/players.ts";
import type { Db } from "../store/store.ts";
import { changeClass, holdClass, type SchoolClass } from "./classes.ts";
import { MINUTE_MS } from "./daily.ts";
import { hashSecret, newSecret, randomId, typedCode } from "./ids.ts";
import { forgetTokens } from "./players.ts";
import type { Player, Service } from "./service.ts";

// A pupil signs in with their card, or by tapping their name on one of the class's own devices.

/** 47 bits. */
const CODE_LENGTH = 10;
export const DEVICE_CODE_MINUTES = 15;

/** @package */
export function newCode(): string {
  return randomId(CODE_LENGTH).toUpperCase();
}

/** In short groups, so that a child can keep their place. */
export function printedCode(code: string): string {
  return code.replace(/^(...)(...)/, "$1-$2-");
}

/** One for each card and one for the class's devices, however often they are used. */
const tokenFrom = (secret: string, pupilId: string): string => hashSecret(`${secret} ${pupilId}`);

async function admit(db: Db, secret: string, pupilId: string): Promise<string> {
  const token = tokenFrom(secret, pupilId);
  await insertToken(db, hashSecret(token), pupilId);
  return token;
}

/** Returns the pupil's token. */
export async function signInWithCard(service: Service, typed: string): Promise<string> {
  const code = typedCode(typed);
  async function holderIn(db: Db): Promise<{ id: string; class_id: string }> {
    const [pupil] = await findPupils(db, { code });
    if (!pupil) throw new Problem({ code: "wrong-code/card" });
    return pupil;
  }
  const { class_id } = await holderIn(service.store.db);
  // The card may have been replaced in between.
  return changeClass(service, class_id, async (db) => admit(db, code, (await holderIn(db)).id));
}

/** The old card stops working, and the pupil is signed out everywhere. */
export async function replaceCard(service: Service, { id }: SchoolClass, pupil: Player): Promise<void> {
  await changeClass(service, id, async (db) => {
    await updatePupil(db, pupil.id, { code: newCode() });
    await deleteTokens(db, { player_id: pupil.id });
  });
  forgetTokens(service);
}

export async function pupilName({ store }: Service, { id }: Player): Promise<string | undefined> {
  return (await findPupils(store.db, { id }))[0]?.name;
}

/** A class as one of its own devices knows it. */
export interface DeviceClass {
  id: string;
  name: string;
  deviceKey: string;
}

function asDeviceClass({ id, name, device_key }: ClassRow): DeviceClass {
  return { id, name, deviceKey: device_key };
}

/** Marks any number of devices for a short while. Asking again gives the same one longer. */
export function deviceCode(service: Service, { id }: SchoolClass): Promise<string> {
  return service.store.write(async (db) => {
    const { device_code, device_code_until } = await holdClass(service, db, id);
    const code = (device_code_until > service.now() && device_code) || newCode();
    const until = service.now() + DEVICE_CODE_MINUTES * MINUTE_MS;
    await holdClass(service, db, id, { device_code: code, device_code_until: until });
    return printedCode(code);
  });
}

export async function classWithDeviceCode({ store, now }: Service, typed: string): Promise<DeviceClass | undefined> {
  const [row] = await findClasses(store.db, "device_code", [typedCode(typed)]);
  return row && row.device_code_until > now() ? asDeviceClass(row) : undefined;
}

export async function classesOnDevice({ store }: Service, deviceKeys: readonly string[]): Promise<DeviceClass[]> {
  return (await findClasses(store.db, "device_key", deviceKeys)).map(asDeviceClass);
}

/** Returns the pupil's token. */
export async function signInOnDevice(service: Service, deviceKeys: readonly string[], id: string): Promise<string> {
  const noSuchPupil = new Problem({ code: "not-found", thing: "pupil" });
  const [pupil] = await findPupils(service.store.db, { id });
  if (!pupil) throw noSuchPupil;
  return service.store.write(async (db) => {
    const { device_key } = await holdClass(service, db, pupil.class_id);
    if (!deviceKeys.includes(device_key)) throw noSuchPupil;
    return admit(db, device_key, id);
  });
}

/** No device is the class's any longer, and whoever is signed in on one is signed out. */
export async function forgetDevices(service: Service, { id }: SchoolClass): Promise<void> {
  await service.store.write(async (db) => {
    const { device_key } = await holdClass(service, db, id);
    await holdClass(service, db, id, { device_key: newSecret(), device_code: null });
    for (const pupil of await findPupils(db, { class_id: id }))
      await deleteTokens(db, { hash: hashSecret(tokenFrom(device_key, pupil.id)) });
  });
  forgetTokens(service);
}
