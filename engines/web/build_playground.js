// build_playground.js PAGE: puts examples/playground, three.js and Wend into one file that opens with no server.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const draco = "node_modules/three/examples/jsm/libs/draco/gltf/draco_";
const { outputFiles } = await build({
  entryPoints: [here("../../examples/playground/main.js")],
  nodePaths: [here("node_modules")],
  alias: {
    "wend-navigation": here("dist/index.js"),
    "wend-navigation/three": here("dist/three/index.js"),
    "wend-navigation/wend.wasm": here("dist/wend.wasm"),
    "wend-navigation/wend-extras.wasm": here("dist/wend-extras.wasm"),
    "draco/wrapper": here(`${draco}wasm_wrapper.js`),
    "draco/decoder.wasm": here(`${draco}decoder.wasm`),
  },
  loader: { ".wasm": "binary" },
  target: "es2022",
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const page = readFileSync(here("../../examples/playground/index.html"), "utf8");
writeFileSync(
  process.argv[2],
  page.replace(' src="main.js">', () => `>${outputFiles[0].text}`),
);
