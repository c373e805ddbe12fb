// The terminal's menu in the made-up language, as a program for a pseudo-terminal to run.
import { runMenu } from "../../src/terminal/menu.ts";
import { withSitting } from "../../src/terminal/sitting.ts";
import { madeUp } from "./made-up.ts";

await withSitting((sitting) => runMenu({ ...sitting, say: madeUp }));
process.exit();
