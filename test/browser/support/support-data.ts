/** What a built script or style sheet uses that a version of Chromium lacks, by MDN's data. */
import { createRequire } from "node:module";
import { transformSync } from "esbuild";
import { parse } from "postcss";
import selectors from "postcss-selector-parser";
import values from "postcss-value-parser";
import { parseAst } from "vite";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether the data knows this feature, and says that the version lacks it under its own name. */
function lacks(feature, version) {
  const ranges = [feature?.__compat?.support.chrome ?? []].flat();
  const covers = ({ version_added, version_removed, flags, prefix, alternative_name }) =>
    !(flags || prefix || alternative_name) &&
    Number.parseFloat(`${version_added}`.replace("≤", "")) <= version &&
    !(Number.parseFloat(version_removed) <= version);
  return ranges.length > 0 && !ranges.some(covers);
}

function* nodesOf(node) {
  if (node?.type) yield node;
  for (const child of Object.values(node ?? {}))
    if (typeof child === "object") yield* nodesOf(child);
}

/** The methods of these interfaces, each with whether the version lacks it on all of them. */
function methodsOf(interfaces, version) {
  const methods = new Map();
  for (const members of interfaces) {
    for (const [key, feature] of Object.entries(members)) {
      const name = key.replace("_static", "");
      methods.set(name, (methods.get(name) ?? true) && lacks(feature, version));
    }
  }
  return methods;
}

/**
 * Built code has no types, so a method is known by its name: it is missing if no interface of that
 * version has one so named. A browser's method is excused if the scripts define one of that name.
 */
export function scriptFaults(scripts, version) {
  const nodes = scripts.flatMap((script) => [...nodesOf(parseAst(script))]);
  const own = new Set(nodes.map(({ key }) => key?.name));
  const builtins = { ...javascript.builtins, ...javascript.builtins.Intl };
  const language = methodsOf(Object.values(builtins), version);
  const browser = methodsOf(Object.values(api), version);
  const names = new Set(nodes.flatMap((node) => (node.computed ? [] : [node.property, node.key])));
  const faults = nodes.flatMap((node) => {
    if (node.type === "Identifier" && !names.has(node)) {
      const global = javascript.builtins[node.name] ?? api[node.name] ?? api.Window[node.name];
      return lacks(global, version) ? node.name : [];
    }
    if (node.type === "MemberExpression") {
      const [owner, name] = [`${node.object.name}`, node.property.name];
      const instance = api[owner[0].toUpperCase() + owner.slice(1)];
      const member = builtins[owner]?.[name] ?? api[owner]?.[`${name}_static`];
      return lacks(member ?? instance?.[name], version) ? `${owner}.${name}` : [];
    }
    const name =
      node.type === "CallExpression" && !node.callee.computed && node.callee.property?.name;
    return (language.get(name) ?? (!own.has(name) && browser.get(name))) ? `.${name}()` : [];
  });
  // esbuild would take `\p{L}` for new, as Unicode keeps adding properties.
  const supported = { "regexp-unicode-property-escapes": true };
  const asFor = (target) =>
    scripts.map((code) => transformSync(code, { target, supported }).code).join();
  if (asFor(`chrome${version}`) !== asFor("esnext")) faults.push("newer syntax");
  return [...new Set(faults)].sort();
}

const UNITS = [
  [/^cq/, css.types.length.container_query_length_units],
  [/^[dsl]v/, css.types.length.viewport_percentage_units_dynamic],
];

/** Functions are filed at any depth under the type that they give. */
const functionsIn = (features) =>
  Object.entries(features).flatMap(([name, feature]) =>
    name === "__compat" ? [] : [[name, feature], ...functionsIn(feature)],
  );

/** Each fault is a feature and the rule that uses it. */
export function styleFaults(sheets, version) {
  const functions = functionsIn(css.types);
  const faults = [];
  const check = (feature, name, where) =>
    lacks(feature, version) && faults.push(`${name} in ${where}`);
  parse(sheets.join("\n")).walk((node) => {
    if (node.type === "atrule") {
      check(css["at-rules"][node.name], `@${node.name}`, node.params);
      if (node.name === "media" && /[<>]/.test(node.params))
        check(css["at-rules"].media.range_syntax, "a range", node.params);
    } else if (node.type === "rule") {
      selectors()
        .astSync(node.selector)
        .walkPseudos(({ value, nodes }) => {
          check(css.selectors[value.replace(/^:+/, "")], value, node.selector);
          if (value === ":not" && (nodes.length > 1 || nodes[0].length > 1))
            check(css.selectors.not.selector_list, "a long :not()", node.selector);
        });
    } else if (node.type === "decl") {
      const [property, { selector }] = [css.properties[node.prop], node.parent];
      check(property, node.prop, selector);
      values(node.value).walk(({ type, value }) => {
        if (type === "function") {
          const named = functions.filter(([name]) => name === value);
          if (named.every(([, feature]) => lacks(feature, version)))
            check(named[0]?.[1], `${value}()`, selector);
        } else if (type === "word") {
          const { unit } = values.unit(value);
          const length = UNITS.find(([start]) => start.test(unit))?.[1] ?? css.types.length[unit];
          check(unit ? length : property?.[value], `${node.prop}: ${value}`, selector);
        }
      });
    }
  });
  return [...new Set(faults)];
}
