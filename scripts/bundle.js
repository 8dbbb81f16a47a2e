// Bundles each widget's entry, js/<name>/main.js, into spiderette_widget/widgets/static/<name>.js.
// Name widgets to build only those. With --check, fail if a committed file is stale instead.
// A full build also writes NOTICES.txt, with the licences of the libraries in the bundles.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = join(root, "spiderette_widget", "widgets", "static");
const words = process.argv.slice(2);
const named = words.filter((word) => word !== "--check");
const all = readdirSync(join(root, "js")).filter((name) =>
  existsSync(join(root, "js", name, "main.js")),
);

/**
 * A style sheet is imported as minified text, since it goes into a shadow root.
 * @type {import("esbuild").Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * The licences of the packages among a bundle's inputs. Terms that several share appear once.
 * @param {string[]} inputs
 */
function notices(inputs) {
  const packages = new Set(inputs.map((path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? ""));
  const holders = new Map();
  for (const name of [...packages].filter(Boolean).sort()) {
    const licence = readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8");
    const [copyright, ...paragraphs] = licence.trim().split("\n\n");
    const terms = paragraphs.join("\n\n");
    holders.set(terms, `${holders.get(terms) ?? ""}${name}: ${copyright}\n`);
  }
  return [...holders].map(([terms, names]) => `${names}\n${terms}\n`);
}

/**
 * @param {string} path
 * @param {string} text
 */
function emit(path, text) {
  if (!words.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${basename(path)} is stale: run npm run build`);
    process.exitCode = 1;
  }
}

/** @type {string[]} */
const bundled = [];
for (const name of named.length ? named : all) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`js/${name}/main.js`],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    plugins: [cssAsText],
    write: false,
    metafile: true,
  });
  const inputs = Object.keys(metafile.inputs);
  const comments = notices(inputs).map((notice) => `/*! ${notice}*/\n`);
  emit(join(folder, `${name}.js`), outputFiles[0].text + comments.join(""));
  bundled.push(...inputs);
}

if (!named.length) {
  const title = "The scripts in spiderette_widget/widgets/static hold code from these libraries.\n";
  emit(join(root, "NOTICES.txt"), [title, ...notices(bundled)].join(`\n${"-".repeat(80)}\n\n`));
}
