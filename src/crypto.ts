/** Loaded on first use, which a plain terminal game never comes to: loading takes a tenth of its start. */
export function crypto(): typeof import("node:crypto") {
  return process.getBuiltinModule("node:crypto");
}
