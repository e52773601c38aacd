import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type InstalledPackage, thirdPartyPackages } from "./installed.js";

export const LICENCE_FILES = ["LICENSE", "THIRD-PARTY-NOTICES.txt"] as const;

const FOR_TESTS = /^@pithead\/(test-kit|scripted-)/;

function notice({ directory, manifest }: InstalledPackage): string {
  const texts = readdirSync(directory)
    .filter((name) => /^(licen[cs]e|notice|copying)/i.test(name))
    .map((name) => readFileSync(join(directory, name), "utf8").trim());
  return [`${"=".repeat(80)}\n${manifest.name} ${manifest.version} (${manifest.license})`, ...texts].join("\n\n");
}

/** A bundle holds other people's code, so their licences travel in the current app's `dist`, beside ours. */
export function writeLicences(): void {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const bundled = Object.keys(devDependencies).filter((name) => name.startsWith("@pithead/") && !FOR_TESTS.test(name));
  const notices = thirdPartyPackages(bundled, process.cwd()).map(notice);
  const [ours, theirs] = LICENCE_FILES;
  copyFileSync(join("../..", ours), join("dist", ours));
  writeFileSync(join("dist", theirs), `This program may include parts of these packages.\n\n${notices.join("\n\n")}\n`);
}
