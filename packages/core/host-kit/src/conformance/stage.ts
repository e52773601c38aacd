import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Env } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { hookFile } from "../wiring/context.js";
import type { Actor, HostCall, HostUnderTest } from "./types.js";

/** A scratch home and project in which sessions are played to the built hook. */
export class Stage {
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "conformance-")));
  readonly home = join(this.#root, "Zoë Doe");
  readonly project = join(this.#root, "shop");
  readonly env: Env = { PATH: process.env.PATH, HOME: this.home, USERPROFILE: this.home };
  readonly subject: HostUnderTest;
  /** How many times the host runs the hook for each call. */
  wirings = 1;
  #sessions = 0;

  constructor(subject: HostUnderTest) {
    this.subject = subject;
    mkdirSync(this.home);
    this.write(".git/HEAD", "ref: refs/heads/main\n");
  }

  /** Returns the absolute path. */
  write(name: string, text: string = "changed\n"): string {
    const path = join(this.project, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  newActor(): Actor {
    const { home, project } = this;
    const escaped = (path: string): string => JSON.stringify(path).slice(1, -1);
    const text = readFileSync(this.subject.fixtures, "utf8");
    const { payloads } = JSON.parse(
      text.replaceAll("/home/dev/shop", escaped(project)).replaceAll("/home/dev", escaped(home)),
    );
    const number = ++this.#sessions;
    return {
      session: `main-${number}`,
      subagent: `child-${number}`,
      home,
      project,
      fixture: (name) => payloads[name] ?? assert.fail(`There is no fixture ${name}.`),
    };
  }

  #isWired({ event, tool = "" }: HostCall): boolean {
    return this.subject.events.some((wanted) => wanted.event === event && new RegExp(wanted.matcher ?? "").test(tool));
  }

  /** Runs the hook once, and returns what the model gets of it. */
  async send(actor: Actor, event: string, input: string, wiring: number = 0): Promise<string> {
    const { host, dist, loader } = this.subject;
    const hook = join(dist, hookFile(host.id));
    const args = loader ? [loader, hook, String(this.wirings)] : [hook, event, ...(wiring > 0 ? ["project"] : [])];
    const env = { ...this.env, ...this.subject.env?.(actor) };
    const { exitCode, stdout, stderr } = await runProcess([process.execPath, ...args], {
      cwd: this.project,
      env,
      input,
    });
    assert.deepEqual({ event, exitCode, stderr }, { event, exitCode: 0, stderr: "" });
    return this.subject.heard(stdout, event) ?? "";
  }

  /** Delivers the calls that the wiring asks for, or with `all` every one. Returns all that the model is told. */
  async play(actor: Actor, calls: readonly HostCall[], { all = false } = {}): Promise<string> {
    if (this.subject.loader) return this.send(actor, "", JSON.stringify(calls));
    let told = "";
    for (const { event, payload } of calls.filter((call) => all || this.#isWired(call))) {
      const runs = Array.from({ length: this.wirings }, (_, wiring) =>
        this.send(actor, event, JSON.stringify(payload), wiring),
      );
      told += (await Promise.all(runs)).join("");
    }
    return told;
  }

  /** The text of each session's log. */
  journals(folder: string = ".claude/coalhearth"): string[] {
    const sessions = join(this.project, folder, "sessions");
    const names = existsSync(sessions) ? readdirSync(sessions).filter((name) => name.endsWith(".jsonl")) : [];
    return names.sort().map((name) => readFileSync(join(sessions, name), "utf8"));
  }

  dispose(): void {
    rmSync(this.#root, { recursive: true, force: true });
  }
}
