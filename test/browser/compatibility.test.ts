import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { lackingInScript, lackingInStyles } from "../support/compatibility.ts";

/** Each has a fallback, which `older.test.ts` plays with. */
const GUARDED = [
  ".at",
  "Intl.Segmenter",
  "navigator.share",
  "BroadcastChannel",
  "window.BroadcastChannel",
  "navigator.storage",
];

/** The button is shown only where the last of these is true. */
const FULL_SCREEN = [
  "document.fullscreenElement",
  "document.exitFullscreen",
  ".requestFullscreen",
  "document.fullscreenEnabled",
];

/** A browser that lacks one keeps its own look. */
const HARMLESS = [
  ...[":focus-visible", "outline", "accent-color", "cursor: pointer", "text-size-adjust"],
  ...["@page", "break-after: avoid"],
  ...["(forced-colors)", "forced-color-adjust", "forced-color-adjust: none"],
  ...["::-webkit-progress-bar", "::-webkit-progress-value", "::-moz-progress-bar"].map((part) => `.seats ${part}`),
];

/** Fields of our own that one of the standalone site's scripts defines and another reads, and one that fflate guards. */
const NOT_THE_BROWSERS = [".check", ".keyboard", ".percent", ".preferences", "Error.captureStackTrace"];

/** A static site says so, where a browser is too old for this script. */
const LIST_READER = "reader-";

const faultsInScript = (source) =>
  lackingInScript(source).filter((name) => ![...GUARDED, ...FULL_SCREEN].includes(name));
const faultsInStyles = (source) => lackingInStyles(source).filter((name) => !HARMLESS.includes(name));
const read = (path) => readFileSync(path, "utf8");

test.each([
  ["dist/assets", ".js", faultsInScript],
  ["dist/assets", ".css", faultsInStyles],
  ["dist/standalone", ".js", (source) => faultsInScript(source).filter((name) => !NOT_THE_BROWSERS.includes(name))],
  ["dist/standalone", ".css", faultsInStyles],
  ["dist/offline", ".js", faultsInScript],
  ["dist/offline", ".css", faultsInStyles],
])("%s/*%s uses nothing that the oldest browsers lack", (folder, extension, faultsIn) => {
  const names = readdirSync(folder).filter((name) => name.endsWith(extension) && !name.startsWith(LIST_READER));
  expect(names).not.toEqual([]);
  expect(names.flatMap((name) => faultsIn(read(`${folder}/${name}`)).map((fault) => `${name}: ${fault}`))).toEqual([]);
});

test.each([
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["Object.hasOwn(x, 1)", "Object.hasOwn"],
  ["URL.parse(x)", "URL.parse"],
  ["structuredClone(x)", "structuredClone"],
  ["requestIdleCallback(x)", "requestIdleCallback"],
  ["x.findLast(y)", ".findLast"],
  ["x.toSorted()", ".toSorted"],
  ["x.values().map(y)", "Iterator.map"],
  ["x.requestSubmit()", ".requestSubmit"],
  ["x.showModal()", ".showModal"],
  ["y(x.submitter)", ".submitter"],
  ["/(?<!a)b/.test(x)", "lookbehind"],
  ['new RegExp("(?<=a)" + x)', "lookbehind"],
  ['new RegExp(x, "v")', "Invalid regular expression flag"],
  ["/[a--b]/v.test(x)", "Invalid regular expression flag"],
  ["y(class { static { x() } })", "static block"],
])("%s is caught in a script", (planted, fault) => {
  const { code } = transformSync(planted, { minify: true });
  expect(faultsInScript(read("dist/offline/en.js") + code)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  ["a{width:5cqw}", "cqw"],
  ["a{--tall:calc(100dvh - 1px)}", "dvh"],
  ["a:has(b){top:0}", "a:has(b)"],
  ["a:hover,a:focus-visible{top:0}", "a:hover,a:focus-visible"],
  ["a{& b{top:0}}", "nesting"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["a{color:light-dark(red,blue)}", "light-dark()"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{user-select:none}", "user-select"],
  ['a:after{content:"x"/""}', "content with alt text"],
  ["@layer a{b{top:0}}", "@layer"],
  ["@container (min-width:1px){a{top:0}}", "@container"],
  ["@media (width>=1px){a{top:0}}", "media range"],
])("%s is caught in styles", (planted, fault) => {
  expect(faultsInStyles(read("dist/offline/style.css") + planted)).toEqual([fault]);
});
