import { expect, test } from "vitest";
import { createChallenge } from "../../src/service/challenges.ts";
import { recordOf } from "../../src/service/class-results.ts";
import { classesOf } from "../../src/service/classes.ts";
import { expireOldData } from "../../src/service/expiry.ts";
import { startGame } from "../../src/service/games.ts";
import { homeworkFor } from "../../src/service/homework.ts";
import { forgetPlayer } from "../../src/service/player-data.ts";
import { createPlayer, playerWithToken } from "../../src/service/players.ts";
import { createRoom, requireRoom } from "../../src/service/rooms.ts";
import { addPupils, changePupils, removeClass, removePupil } from "../../src/service/roster.ts";
import { joinRoom } from "../../src/service/seats.ts";
import {
  classWithDeviceCode,
  deviceCode,
  forgetDevices,
  replaceCard,
  signInOnDevice,
  signInWithCard,
} from "../../src/service/sign-in.ts";
import { redeemTransferCode, transferCode } from "../../src/service/transfers.ts";
import { TABLES } from "../../src/store/copy.ts";
import { DAY, doHomework, newClass } from "../support/classes.ts";
import { giveUp, newService } from "../support/service.ts";

async function newSchool() {
  const parts = await newService();
  parts.clock.set("2027-01-11T12:00Z");
  const owls = await newClass(parts);
  const everything = async () =>
    JSON.stringify(await Promise.all(TABLES.map((table) => parts.store.db.selectFrom(table).selectAll().execute())));
  return { ...parts, ...owls, ...owls.pupils, everything };
}

test("names are told apart, groups are not split by their capitals, and a bad paste adds nobody", async () => {
  const { service, now, named } = await newSchool();
  const add = async (...pupils) => addPupils(service, await now(), pupils).catch(({ fault }) => fault.code);
  expect(await add({ name: "Di" }, { name: " AMY " })).toBe("name-taken/in-class");
  expect(await add({ name: "Di" }, { name: "?" })).toBe("invalid-name/in-class");
  expect(await add(...Array.from({ length: 98 }, (_, at) => ({ name: `${at}` })))).toBe("too-many/in-class");
  expect(await add(...Array.from({ length: 11 }, (_, at) => ({ name: `${at}`, group: `${at}` })))).toBe(
    "too-many/in-class",
  );
  await Promise.all([add({ name: "Di", group: "RED" }), add({ name: "Di", group: "red" })]);
  expect(Object.values(await named()).map(({ name, group }) => `${name} ${group}`)).toEqual([
    "Amy Red",
    "Ben Red",
    "Cy Blue",
    "Di Red",
  ]);
});

test("homework follows a pupil's group, and what they have begun stays theirs", async () => {
  const { service, clock, set, now, named, Amy, Ben, Cy } = await newSchool();
  const titles = new Map();
  for (const group of ["Red", "Blue"])
    for (const [week, from] of ["2027-01-04", "2027-01-11", "2027-01-18"].entries())
      titles.set(await set("said", { group, from }), `${group}${week}`);
  await doHomework(service, Amy, [...titles.keys()][1]);
  await changePupils(service, await now(), [Amy.id, Ben.id], { group: "blue" });
  await addPupils(service, await now(), [{ name: "Di", group: "Blue" }]);
  const { Di } = await named();
  // The whole group takes a new name.
  await changePupils(service, await now(), [Amy.id, Ben.id, Cy.id, Di.id], { group: "Owls" });
  clock.instant += 7 * DAY;
  const theirs = async (pupil) => (await homeworkFor(service, pupil)).homework.map(({ id }) => titles.get(id)).join();
  expect([await theirs(Amy), await theirs(Ben), await theirs(Cy), await theirs(Di)]).toEqual([
    "Red0,Red1,Blue2",
    "Red0,Blue1,Blue2",
    "Blue0,Blue1,Blue2",
    "Blue1,Blue2",
  ]);
});

test("a card works however it is typed, and a new one ends the old and keeps the progress", async () => {
  const { service, store, set, now, named, Amy } = await newSchool();
  expect(Amy.code).toMatch(/^\w{3}-\w{3}-\w{4}$/);
  const token = await signInWithCard(service, ` ${Amy.code.toLowerCase().replaceAll("-", " ")}`);
  expect(await signInWithCard(service, Amy.code)).toBe(token);
  await doHomework(service, await playerWithToken(service, token), await set("said"));
  expect(JSON.stringify(await store.db.selectFrom("tokens").selectAll().execute())).not.toContain(token);

  await replaceCard(service, await now(), Amy);
  await expect(signInWithCard(service, Amy.code)).rejects.toMatchObject({ code: "wrong-code" });
  expect(await playerWithToken(service, token)).toBeUndefined();
  const again = await playerWithToken(service, await signInWithCard(service, (await named()).Amy.code));
  expect((await homeworkFor(service, again)).homework).toMatchObject([{ finished: true }]);
});

test("a device's code lasts a quarter of an hour, opens one class, and can be taken back from every device", async () => {
  const parts = await newSchool();
  const { service, clock, now, Amy } = parts;
  const code = await deviceCode(service, await now());
  const { deviceKey } = await classWithDeviceCode(service, code);
  clock.instant += 15 * 60_000;
  expect(await classWithDeviceCode(service, code)).toBeUndefined();
  const { Di } = (await newClass(parts, "Di")).pupils;
  await expect(signInOnDevice(service, [deviceKey], Di.id)).rejects.toMatchObject({ code: "not-found" });

  const [tapped, atHome] = [
    await signInOnDevice(service, [deviceKey], Amy.id),
    await signInWithCard(service, Amy.code),
  ];
  expect(await playerWithToken(service, tapped)).toMatchObject({ id: Amy.id });
  await forgetDevices(service, await now());
  expect([await playerWithToken(service, tapped), (await playerWithToken(service, atHome)).id]).toEqual([
    undefined,
    Amy.id,
  ]);
  await expect(signInOnDevice(service, [deviceKey], Amy.id)).rejects.toMatchObject({ code: "not-found" });
});

/** Leaves a pupil's traces everywhere that they can be. */
async function liveAYear({ service, player, clock, id, set }, pupil) {
  await signInWithCard(service, pupil.code);
  await doHomework(service, pupil, await set("said", { pupils: [pupil.id] }), { said: ["quirkyslip"] });
  clock.instant += 7 * DAY;
  await homeworkFor(service, pupil);
  await giveUp(service, pupil, (await startGame(service, pupil, { game: "hangman" })).view);
  await createChallenge(service, pupil, { game: "hangman", word: "quirkyslip" });
  for (const forClass of [id, undefined]) {
    const { code } = await createRoom(service, player, { game: "spell", list: "food", class: forClass });
    for (const name of [`${pupil.name} One`, `${pupil.name} Two`]) {
      await joinRoom(service, pupil, await requireRoom(service, code), name);
      await giveUp(service, pupil, (await startGame(service, pupil, { game: "spell", room: code })).view);
    }
  }
}

test("deleting a pupil leaves nothing about them, and all of their classmate's", async () => {
  const school = await newSchool();
  const { service, set, now, Amy, Ben, everything } = school;
  await doHomework(service, Ben, await set("once"), { once: ["wuns"] });
  await liveAYear(school, Amy);
  const traces = new RegExp([Amy.id, "\\bAmy\\b", Amy.code.replaceAll("-", ""), "quirkyslip", "give-up"].join("|"));
  expect(await everything()).toMatch(traces);
  await removePupil(service, Amy);
  expect(await everything()).not.toMatch(traces);
  expect((await recordOf(service, await now(), Ben)).toLearn).toMatchObject([{ typed: ["wuns"] }]);
});

test.each([
  ["its teacher deletes it", ({ service, id }) => removeClass(service, { id })],
  ["its maker deletes their data", ({ service, player }) => forgetPlayer(service, player)],
])("nothing of a class is left when %s", async (_, remove) => {
  const school = await newSchool();
  await liveAYear(school, school.Amy);
  await remove(school);
  const traces = [
    school.id,
    "Owls",
    "quirkyslip",
    ...Object.values(school.pupils).flatMap(({ id, name }) => [id, `"${name}`]),
  ];
  expect(await school.everything()).not.toMatch(new RegExp(traces.join("|")));
});

test("a class lasts 400 days from its last use, with its teacher and its idle pupils, and then goes", async () => {
  const { service, player, clock, set, now, named, Amy, everything } = await newSchool();
  const assignment = await set("", { list: "food" });
  expect((await now()).expires).toBe("2028-02-15");
  clock.instant += 399 * DAY;
  await expireOldData(service);
  await startGame(service, Amy, { game: "spell", assignment });
  clock.instant += 399 * DAY;
  await expireOldData(service);
  expect([(await now()).expires, Object.keys(await named())]).toEqual(["2029-03-20", ["Amy", "Ben", "Cy"]]);
  clock.instant += 2 * DAY;
  expect(await expireOldData(service)).toMatchObject({ classes: 1, players: 1 });
  expect(await everything()).not.toMatch(new RegExp(`Owls|${Amy.id}|${player.id}`));
});

test("a class moves with its teacher's data", async () => {
  const { service, player, id } = await newSchool();
  const other = await createPlayer(service);
  await redeemTransferCode(service, player, (await transferCode(service, other, other.token)).code);
  expect(await classesOf(service, other)).toMatchObject([{ id }]);
});
