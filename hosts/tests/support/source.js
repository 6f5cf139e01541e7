import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Imports TypeScript, which Node 20 cannot do alone. The path is from hosts/. */
export async function importSource(path) {
  const entry = fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
