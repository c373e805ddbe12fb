import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { generate, parse as parseStyles, walk } from "css-tree";
import { OLDEST_BROWSERS } from "../../scripts/browsers.ts";

// Looks up what a script or a stylesheet uses in MDN's compatibility data.
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const TARGETS = Object.entries({ ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari });

const version = (text) => Number.parseFloat(String(text).replace("≤", ""));

/** Whether a target lacks a feature, even under the prefixes given. What the data does not know passes. */
function isLacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  const worksIn = (oldest) => (way) =>
    version(way.version_added) <= oldest &&
    !(version(way.version_removed) <= oldest) &&
    !way.flags &&
    !way.partial_implementation &&
    !way.alternative_name &&
    (!way.prefix || prefixes.includes(way.prefix));
  return !!support && TARGETS.some(([browser, oldest]) => ![support[browser] ?? []].flat().some(worksIn(oldest)));
}

const INTERFACES = { ...api, ...javascript.builtins };
const MEMBERS = Object.entries(INTERFACES).flatMap(([owner, members]) =>
  Object.entries(members)
    .map(([key, feature]) => ({ owner, key, name: key.replace(/_static$/, ""), feature }))
    .filter(({ name }) => !name.includes("_") && name !== owner),
);

/** Every global and member that a target lacks, as `[name]` or `[owner, name]`. A static one ends in `_static`. */
export const MISSING_APIS = [
  ...Object.keys(INTERFACES).flatMap((name) => (isLacking(INTERFACES[name]) ? [[name]] : [])),
  ...MEMBERS.flatMap(({ owner, key, feature }) => (isLacking(feature) ? [[owner, key]] : [])),
];

const GLOBALS = { ...api.Window, ...INTERFACES };
const OWNERS = {
  document: api.Document,
  navigator: api.Navigator,
  window: GLOBALS,
  globalThis: GLOBALS,
  self: GLOBALS,
};

/** A page may hold an element that its browser does not know. Other new interfaces are caught on the way to them. */
const isAtHand = (owner) => owner.endsWith("Element") || !isLacking(INTERFACES[owner]);

/** A script does not say what its values are, so a member counts by its name: where no target's interface has it. */
const LACKING_NAMES = new Set(
  MEMBERS.filter(({ owner, feature }) => isAtHand(owner) && feature.__compat?.status.standard_track).map(
    ({ name }) => name,
  ),
);
for (const { name, feature } of MEMBERS) if (!isLacking(feature)) LACKING_NAMES.delete(name);

/** The targets have all of its syntax but static blocks and lookbehind. */
const ECMA_VERSION = 2022;

function syntaxFault(source) {
  try {
    parseScript(source, { ecmaVersion: ECMA_VERSION, sourceType: "module" });
    return undefined;
  } catch (error) {
    return error.message;
  }
}

function memberFault({ object, property: { name } }, ownNames) {
  const owner = object.type === "Identifier" && (OWNERS[object.name] ?? INTERFACES[object.name]);
  if (owner && isLacking(owner[`${name}_static`] ?? owner[name])) return `${object.name}.${name}`;
  const ofIterator = /^(keys|values|entries)$/.test(object.callee?.property?.name) && object.arguments.length === 0;
  if (ofIterator && isLacking(INTERFACES.Iterator[name])) return `Iterator.${name}`;
  return LACKING_NAMES.has(name) && !ownNames.has(name) && `.${name}`;
}

/** What a minified script uses that a target lacks. */
export function lackingInScript(source) {
  const fault = syntaxFault(source);
  if (fault) return [fault];
  const nodes = [];
  full(parseScript(source, { ecmaVersion: ECMA_VERSION, sourceType: "module" }), (node) => nodes.push(node));
  // The language's own methods are never excused by a field of the same name.
  const ownNames = new Set(nodes.map(({ key }) => key?.name));
  for (const { owner, name } of MEMBERS) if (owner in javascript.builtins) ownNames.delete(name);

  const found = nodes.map((node) => {
    if (node.type === "StaticBlock") return "static block";
    if (node.type === "Identifier") return isLacking(GLOBALS[node.name]) && node.name;
    if (node.type === "MemberExpression") return !node.computed && memberFault(node, ownNames);
    // A bundler turns a pattern that is too new into a call, which throws only when it is reached.
    if (node.callee?.name === "RegExp") return syntaxFault(`/./${node.arguments[1]?.value ?? ""}`);
    return /\(\?<[=!]/.test(node.raw ?? node.value?.raw ?? "") && "lookbehind";
  });
  return [...new Set(found.filter(Boolean))];
}

const UNITS = [
  [/^cq/, css.types.length.container_query_length_units],
  [/^[dsl]v/, css.types.length.viewport_percentage_units_dynamic],
];

/** Functions stand at several depths in the data. */
const typesNamed = (name, types = css.types) =>
  Object.entries(types).flatMap(([key, type]) =>
    key === "__compat" ? [] : [...(key === name ? [type] : []), ...typesNamed(name, type)],
  );

/** The features that a node uses, each with the name to report. */
function featuresOf(node, { declaration, rule }) {
  const { type, name, property, unit } = node;
  const values = css.properties[declaration?.property];
  if (type === "Declaration") return [property, css.properties[property]];
  if (type === "Identifier") return [`${declaration?.property}: ${name}`, values?.[name]];
  if (type === "Function") return [`${name}()`, typesNamed(name)[0]];
  if (type === "Dimension") return [unit, UNITS.find(([start]) => start.test(unit))?.[1] ?? css.types.length[unit]];
  if (type === "Atrule") return [`@${name}`, css["at-rules"][name]];
  if (type === "Feature") return [`(${name})`, css["at-rules"].media[name]];
  if (type === "FeatureRange") return ["media range", css["at-rules"].media.range_syntax];
  if (type === "NestingSelector" || (type === "Rule" && rule)) return ["nesting", css.selectors.nesting];
  if (type === "Operator" && node.value === "/") return [`${declaration?.property} with alt text`, values?.alt_text];
  // An unknown selector takes its whole rule with it, so the report says what else is lost.
  if (type.startsWith("Pseudo")) return [generate(rule.prelude), css.selectors[name]];
  return [];
}

/** What a stylesheet uses that a target lacks. */
export function lackingInStyles(source) {
  const found = new Set();
  const onParseError = ({ message }) => found.add(message);
  walk(parseStyles(source, { parseCustomProperty: true, onParseError }), function (node) {
    const [name, feature] = featuresOf(node, this);
    const prefixed = this.block?.children.some(({ property }) => property === `-webkit-${node.property}`);
    if (isLacking(feature, prefixed ? ["-webkit-"] : [])) found.add(name);
  });
  return [...found];
}
