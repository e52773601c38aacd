import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { type Env, PitheadError } from "@pithead/workspace-fs";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { publishedManifest } from "./manifest.js";
import { outputOf } from "./run.js";
import { type Package, publicPackages, readManifest } from "./workspace.js";

export const tarballName = ({ id, manifest }: Package): string => `pithead-${id}-${manifest.version}.tgz`;

function stage(one: Package, parent: string): string {
  const { id, directory, manifest } = one;
  const target = join(parent, id);
  for (const name of ["dist", "README.md"]) {
    if (!existsSync(join(directory, name))) throw new PitheadError("NOT_PACKABLE", `${manifest.name} has no ${name}.`);
  }
  cpSync(join(directory, "dist"), manifest.bin ? target : join(target, "dist"), { recursive: true });
  for (const file of [join(directory, "README.md"), join(directory, "CHANGELOG.md"), repositoryPath("LICENSE")]) {
    if (existsSync(file)) cpSync(file, join(target, basename(file)));
  }
  const siblings = publicPackages().map((sibling) => sibling.manifest);
  const published = publishedManifest(one, siblings, readManifest(repositoryPath()));
  writeFileSync(join(target, "package.json"), `${JSON.stringify(published, null, 2)}\n`);
  return target;
}

/** What publint says of a tarball, its suggestions too. */
async function lintTarball(path: string): Promise<string[]> {
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(path)).buffer } });
  return messages.map((message) => `${basename(path)}: ${formatMessage(message, pkg, { color: false })}`);
}

/** Packs built packages into `out`, and returns the tarballs' paths. It throws unless publint is content with each. */
export async function pack(packages: readonly Package[], out: string, env: Env = process.env): Promise<string[]> {
  const staging = mkdtempSync(join(tmpdir(), "pithead-pack-"));
  try {
    mkdirSync(out, { recursive: true });
    const folders = packages.map((one) => stage(one, staging));
    await outputOf(["npm", "pack", "--silent", "--pack-destination", out, ...folders], { cwd: staging, env });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  const tarballs = packages.map((one) => join(out, tarballName(one)));
  const complaints = (await Promise.all(tarballs.map(lintTarball))).flat();
  if (complaints.length > 0) throw new PitheadError("PUBLINT", complaints.join("\n"), { exitCode: 1 });
  return tarballs;
}

/** All that a release consists of: every tarball, the skill's zip, and their checksums. */
export async function packRelease(out: string, env: Env = process.env): Promise<string[]> {
  const zip = join(out, "coalface.zip");
  const files = [...(await pack(publicPackages(), out, env)), zip];
  cpSync(repositoryPath("apps/coalface/dist", basename(zip)), zip);
  const sums = files.map(
    (file) => `${createHash("sha256").update(readFileSync(file)).digest("hex")}  ${basename(file)}\n`,
  );
  writeFileSync(join(out, "SHA256SUMS.txt"), sums.join(""));
  return files;
}
