// Replaces three of tsc's files by bundles. Loading some 200 modules and parsing two vocabularies as JavaScript would
// take longer than compressing a small file does.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, relative, resolve } from "node:path";
import { build } from "esbuild";

const source = resolve(import.meta.dirname, "src");
const dist = resolve(import.meta.dirname, "dist");

/** What a command imports when it runs stays a file of its own. */
const lazyImports = {
  name: "lazy imports",
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const local = `./${relative(source, resolve(resolveDir, path)).replaceAll("\\", "/")}`;
      return { external: true, path: path.startsWith(".") ? local : path };
    });
  },
};

/** A vocabulary becomes a text file, which is read when it is first used. */
const vocabularyFiles = {
  name: "vocabulary files",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^js-tiktoken\/ranks\// }, ({ path, importer }) => {
      const ranks = createRequire(importer)(path);
      return { path: `${basename(path)}.txt`, namespace: "vocabulary", pluginData: ranks.default ?? ranks };
    });
    onLoad({ filter: /./, namespace: "vocabulary" }, ({ path, pluginData: { pat_str, bpe_ranks } }) => {
      writeFileSync(resolve(dist, "compress", path), bpe_ranks);
      const read = `require("node:fs").readFileSync(new URL("${path}", import.meta.url), "latin1")`;
      return {
        contents: `export default { pat_str: ${JSON.stringify(pat_str)}, get bpe_ranks() { return ${read}; } };`,
      };
    });
  },
};

/** graphology does not say that it can be left out, and compressing does not use it. */
const unusedGraphology = {
  name: "unused graphology",
  setup({ onResolve }) {
    onResolve({ filter: /^graphology$/ }, ({ path, importer }) => ({
      path: createRequire(importer).resolve(path),
      sideEffects: false,
    }));
  },
};

await build({
  entryPoints: ["main.ts", "compress/run.ts", "compress/worker.ts"].map((file) => resolve(source, file)),
  outdir: dist,
  bundle: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  conditions: ["module"],
  // For the CommonJS packages inside.
  banner: {
    js: 'import * as nodeModule from "node:module"; const require = nodeModule.createRequire(import.meta.url);',
  },
  plugins: [lazyImports, vocabularyFiles, unusedGraphology],
});
