// Further releases, made by the build's own last step from what `./run build` compiled.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The title that the first English lesson has in `nextRelease`. */
export const NEW_TITLE = "A maze, revised";

function seal(site, environment) {
  cpSync(join(ROOT, "target/compiled"), site, { recursive: true });
  execFileSync("cargo", ["run", "--quiet", "--package", "quay-lui-site"], {
    cwd: ROOT,
    env: { ...process.env, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release", ...environment },
  });
  return site;
}

/** Builds the site with one lesson changed, in the test's own folder. */
export function nextRelease(info) {
  const sources = info.outputPath("web");
  cpSync(join(ROOT, "web"), sources, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  const lesson = join(sources, "lessons/en/maze.md");
  writeFileSync(lesson, readFileSync(lesson, "utf8").replace(/^# .*/, `# ${NEW_TITLE}`));
  return seal(info.outputPath("next"), { QUAY_LUI_WEB: sources });
}

/** Builds the site as `./run` serves it. */
export const preview = (info) => seal(info.outputPath("preview"), { QUAY_LUI_PREVIEW: "1" });

/** The name of the release's folder within a built site. */
export const releaseIn = (site) => readdirSync(site).find((name) => name.startsWith("release-"));
