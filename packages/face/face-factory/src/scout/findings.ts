import { needsWorkers } from "../job.js";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import { LIMITS, MIB } from "../limits.js";

/** Takes in what a search finds, and refuses a job as soon as it passes a limit. */
export class Findings {
  readonly spots: Spot[] = [];
  readonly files: Map<string, Buffer | null> = new Map();
  readonly #job: Job;
  readonly #totals = { bytes: 0, matches: 0, newText: 0 };

  constructor(job: Job) {
    this.#job = job;
  }

  #refuse(what: string): never {
    throw badJob(
      this.#job.find ? "find" : "spots",
      `covers more than ${what}. Split the job, for example with --glob.`,
    );
  }

  checkCount(spots: number): void {
    const limit = needsWorkers(this.#job) ? LIMITS.workerSpots : LIMITS.spots;
    if (spots > limit) this.#refuse(`${limit} spots`);
  }

  keep(file: string, bytes: Buffer | null): void {
    if (this.files.has(file)) return;
    this.files.set(file, bytes);
    this.#totals.bytes += bytes?.length ?? 0;
    if (this.#totals.bytes > LIMITS.sourceBytes) this.#refuse(`${LIMITS.sourceBytes / MIB} MiB of files`);
  }

  add(spots: readonly Spot[], matches: number = 0): void {
    for (const spot of spots) {
      this.spots.push(spot);
      if (Array.isArray(spot.rewrite)) for (const { text } of spot.rewrite) this.#totals.newText += text.length;
    }
    this.checkCount(this.spots.length);
    this.#totals.matches += matches;
    if (this.#totals.matches > LIMITS.matches) this.#refuse(`${LIMITS.matches} matches`);
    if (this.#totals.newText > LIMITS.newTextBytes) this.#refuse(`${LIMITS.newTextBytes / MIB} MiB of new text`);
  }
}
