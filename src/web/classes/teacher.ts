import { Problem } from "../../codes.ts";
import { requireClass, type SchoolClass, type Teacher } from "../../service/classes.ts";
import { type Ctx, forgetCookie, keepKey, keysIn } from "../request.ts";
import { isClassDevice, visitor } from "../visitor.ts";

/** The visitor, with the keys of the private links that this browser has opened. A pupil who is signed in has none. */
export async function teacherOf(c: Ctx): Promise<Teacher> {
  if (await isClassDevice(c)) throw new Problem({ code: "class-device" });
  const player = await visitor(c);
  return { ...player, classKeys: [...(c.req.queries("key") ?? []), ...(player.classId ? [] : keysIn(c, "classes"))] };
}

/** The class that a page belongs to. Its private link signs a pupil out, and is remembered. */
export async function classIn(c: Ctx): Promise<SchoolClass> {
  const schoolClass = await requireClass(c.env.service, await teacherOf(c), c.req.param("id") ?? "");
  if (schoolClass.key) {
    keepKey(c, "classes", schoolClass.key);
    forgetCookie(c, "pupil");
    c.set("pupil", undefined);
  }
  return schoolClass;
}
