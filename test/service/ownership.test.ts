import { expect, test } from "vitest";
import { createPlayer } from "../../src/service/players.ts";
import { scoreboardOf } from "../../src/service/room-scores.ts";
import { classRoomsFor, createRoom, requireRoom } from "../../src/service/rooms.ts";
import { changePupils } from "../../src/service/roster.ts";
import { joinRoom, setRemoved } from "../../src/service/seats.ts";
import { newClass } from "../support/classes.ts";
import { newService } from "../support/service.ts";

// A right to one thing is no right to another's that is named beside it. test/web/access.test.ts has each route's own.

async function twoTeachers() {
  const { service, player } = await newService();
  const other = await createPlayer(service);
  const [own, theirs] = [await newClass({ service, player }, "Di"), await newClass({ service, player: other })];
  return { service, player, other, own, theirs };
}

test("homework, whose page names its words, cannot be set on another's list", async () => {
  const { own, theirs } = await twoTeachers();
  await expect(own.set("", { list: await theirs.listOf("walrus") })).rejects.toMatchObject({
    fault: { code: "not-found", thing: "list" },
  });
});

test("moving pupils to a group leaves those of another class where they are", async () => {
  const { service, own, theirs } = await twoTeachers();
  await changePupils(service, await own.now(), [own.pupils.Di.id, theirs.pupils.Amy.id], { group: "Green" });
  expect([(await own.named()).Di.group, await theirs.named()]).toEqual(["Green", theirs.pupils]);
});

test("a class's room is offered to its own pupils alone", async () => {
  const { service, player, other, own, theirs } = await twoTeachers();
  const { code } = await createRoom(service, player, { game: "spell", list: "food", class: own.id });
  const offered = (who) => classRoomsFor(service, who);
  expect([await offered(own.pupils.Di), await offered(theirs.pupils.Amy), await offered(other)]).toMatchObject([
    [{ code }],
    [],
    [],
  ]);
});

test("a host cannot remove a seat of another's room through a room of their own", async () => {
  const { service, player, other } = await twoTeachers();
  const open = async (host) =>
    requireRoom(service, (await createRoom(service, host, { game: "hangman", list: "food" })).code);
  const [own, theirs] = [await open(player), await open(other)];
  const { member } = await joinRoom(service, await createPlayer(service), theirs, "Sam");
  await expect(setRemoved(service, player, own.code, member.seat, true)).rejects.toMatchObject({ code: "not-found" });
  expect((await scoreboardOf(service, theirs)).players).toMatchObject([{ name: "Sam" }]);
});
