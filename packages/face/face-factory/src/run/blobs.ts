import { closeSync, constants, fstatSync, fsyncSync, openSync, readSync, writeFileSync } from "node:fs";
import { PitheadError, statOrUndefined } from "@pithead/workspace-fs";
import type { BlobRef } from "../ledger/records.js";

const { O_RDONLY, O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

/** Copies of files, end to end in one append-only file: a thousand copies cost one write and one flush. */
export class Blobs {
  readonly #path: string;
  readonly #known = new Map<number, Buffer>();

  constructor(path: string) {
    this.#path = path;
  }

  /** The copies are on the disk when this returns. The caller holds the run's lock. */
  store(contents: readonly Buffer[]): BlobRef[] {
    const descriptor = openSync(this.#path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW, 0o600);
    try {
      let offset = fstatSync(descriptor).size;
      writeFileSync(descriptor, Buffer.concat(contents));
      fsyncSync(descriptor);
      return contents.map((bytes) => {
        if (bytes.length > 0) this.#known.set(offset, bytes);
        offset += bytes.length;
        return [offset - bytes.length, bytes.length];
      });
    } finally {
      closeSync(descriptor);
    }
  }

  read([offset, length]: BlobRef): Buffer {
    if (length === 0) return Buffer.alloc(0);
    const known = this.#known.get(offset);
    if (known) return known;
    if (offset + length > (statOrUndefined(this.#path)?.size ?? 0)) {
      const message = `${this.#path} is missing or cut short, so this run has lost its copies of your files.`;
      throw new PitheadError("RUN_DAMAGED", `${message} Delete the run's folder to go on without it.`, { exitCode: 1 });
    }
    const descriptor = openSync(this.#path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    try {
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, offset);
      return bytes;
    } finally {
      closeSync(descriptor);
    }
  }
}
