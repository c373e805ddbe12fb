import type { Catalogue } from "../catalogue.ts";
import * as classes from "./classes.ts";
import { format } from "./grammar.ts";
import * as names from "./names.ts";
import * as pages from "./pages.ts";
import * as play from "./play.ts";
import * as problems from "./problems.ts";
import * as reading from "./reading.ts";
import * as standalone from "./standalone.ts";
import * as teaching from "./teaching.ts";
import * as terminal from "./terminal.ts";

export const catalogue: Catalogue = {
  tag: "de",
  format,
  ...names,
  ...play,
  ...pages,
  ...teaching,
  ...classes,
  ...standalone,
  ...terminal,
  ...problems,
  ...reading,
};
