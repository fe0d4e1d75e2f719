/**
 * Rewrites a style sheet for Chromium 87. Container units and `:has()` become variables and marks,
 * which web/old-browser/stand-ins.ts keeps up to date.
 */
import { transformSync } from "esbuild";
import { type Declaration, parse, type Rule } from "postcss";
import selectors from "postcss-selector-parser";
import values from "postcss-value-parser";

/** What the page has to watch, gathered over every sheet. */
export interface Watched {
  has: [subject: string, inside: string][];
  containers: { size: string[]; "inline-size": string[] };
}

function lowerSelector(text: string, watched: Watched): string[] {
  const nodes = selectors().astSync(text.trim()).first.nodes;
  const at = nodes.findIndex(
    (node) =>
      node.type === "pseudo" &&
      (/^:(is|where|has)$/.test(node.value) ||
        (node.value === ":not" && /,|:(is|has)\(/.test(`${node}`))),
  );
  const pseudo = nodes[at];
  if (pseudo?.type !== "pseudo") return [text.trim()];
  const inner = pseudo.nodes.flatMap((each) => lowerSelector(`${each}`, watched));
  const [before, after] = [nodes.slice(0, at), nodes.slice(at + 1)];
  const swap = (part: string): string[] =>
    lowerSelector(before.join("") + part + after.join(""), watched);
  if (pseudo.value === ":not") return swap(inner.map((each) => `:not(${each})`).join(""));
  if (pseudo.value !== ":has") return inner.flatMap(swap);
  const subject = before.slice(before.findLastIndex(({ type }) => type === "combinator") + 1);
  const inside = inner.map((each) => `:scope ${each}`).join();
  return swap(`[data-has-${watched.has.push([subject.join("") || "*", inside]) - 1}]`);
}

const UNITS: Record<string, string> = {
  cqw: "var(--cqw,1vw)",
  cqi: "var(--cqw,1vw)",
  cqh: "var(--cqh,1vh)",
  cqb: "var(--cqh,1vh)",
  cqmin: "min(var(--cqw,1vw),var(--cqh,1vh))",
  cqmax: "max(var(--cqw,1vw),var(--cqh,1vh))",
};

/**
 * A sliver of a very long gradient is a flat mix of its ends, so a whole background keeps its
 * colour. Anywhere else the larger share stands for the mix.
 */
function lowerMix({ nodes }: values.FunctionNode, isBackground: boolean): string {
  const commas = nodes.flatMap((node, index) => (node.type === "div" ? index : []));
  const [first, second] = commas.map((comma, index) => {
    const text = values.stringify(nodes.slice(comma + 1, commas[index + 1]));
    const [, colour, share] = /^(.*?)\s*(?:([\d.]+)%)?$/.exec(text) ?? [];
    return { colour, share };
  });
  const share = Number(second?.share ?? 100 - Number(first?.share ?? 50));
  if (!isBackground) return `${(share > 50 ? second : first)?.colour}`;
  return `linear-gradient(${first?.colour} ${-share * 200}%,${second?.colour} ${(100 - share) * 200}%)`;
}

function lowerValue({ prop, value }: Declaration): string {
  const { nodes } = values(value);
  return values.stringify(nodes, (node) => {
    if (node.type === "function" && node.value === "color-mix")
      return lowerMix(node, prop === "background" && nodes.length === 1);
    if (node.type !== "word") return;
    if (prop.startsWith("overflow") && node.value === "clip") return "hidden";
    if (/^(align|justify|place)-/.test(prop) && /^(start|end)$/.test(node.value))
      return `flex-${node.value}`;
    const { number, unit = "" } = values.unit(node.value) || {};
    if (/^[dsl]v[wh]$/.test(unit)) return number + unit.slice(1);
    return UNITS[unit] && `calc(${number}*${UNITS[unit]})`;
  });
}

/** `translate`, `rotate` and `scale` become one `transform`, in the order in which they apply. */
function joinTransforms(rule: Rule): void {
  const steps: string[] = [];
  for (const name of ["translate", "rotate", "scale"]) {
    rule.walkDecls(name, (declaration) => {
      const parts = values(declaration.value).nodes.filter(({ type }) => type !== "space");
      const axis = name === "rotate" && parts.length === 2 ? parts.shift()?.value : "";
      const amounts = parts.map((part) => values.stringify(part)).join();
      steps.push(amounts === "none" ? "" : `${name}${axis?.toUpperCase()}(${amounts})`);
      declaration.remove();
    });
  }
  if (steps.length) rule.append({ prop: "transform", value: steps.join(" ").trim() || "none" });
}

const CORNERS: Record<string, string> = {
  "border-start-start-radius": "border-top-left-radius",
  "border-start-end-radius": "border-top-right-radius",
  "border-end-start-radius": "border-bottom-left-radius",
  "border-end-end-radius": "border-bottom-right-radius",
};

export function lowerCss(css: string, watched: Watched): string {
  const sheet = parse(css);
  sheet.walkRules((rule) => {
    rule.selectors = rule.selectors.flatMap((selector) => lowerSelector(selector, watched));
    joinTransforms(rule);
    rule.walkDecls(/^container(-type)?$/, (declaration) => {
      const both = !declaration.value.endsWith("inline-size");
      watched.containers[both ? "size" : "inline-size"].push(rule.selector);
      declaration.assign({ prop: "contain", value: both ? "size style" : "style" });
    });
  });
  sheet.walkDecls((declaration) => {
    const { prop } = declaration;
    declaration.assign({ prop: CORNERS[prop] ?? prop, value: lowerValue(declaration) });
  });
  // What is left, such as a range in a media query, is only a matter of spelling.
  return transformSync(`${sheet}`, { loader: "css", target: "chrome87", minifyWhitespace: true })
    .code;
}
