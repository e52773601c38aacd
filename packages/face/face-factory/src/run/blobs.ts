import { closeSync, constants, fstatSync, fsyncSync, openSync, readSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { PitheadError, statOrUndefined } from "@pithead/workspace-fs";
import type { BlobRef } from "../ledger/records.js";
import { decodeSource } from "../text/source.js";

const { O_RDONLY, O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

/** Copies of files, end to end in one append-only file: a thousand copies cost one write and one flush. */
export class Blobs {
  readonly #path: string;
  /** What this process stored, by checksum. A search for a guilty edit writes the same bytes many times. */
  readonly #known = new Map<number, { bytes: Buffer; ref: BlobRef }>();

  constructor(path: string) {
    this.#path = path;
  }

  /** The copies are on the disk when this returns. The caller holds the run's lock. */
  store(contents: readonly Buffer[]): BlobRef[] {
    const descriptor = openSync(this.#path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW, 0o600);
    try {
      let offset = fstatSync(descriptor).size;
      const fresh: Buffer[] = [];
      const refs = contents.map((bytes): BlobRef => {
        const checksum = crc32(bytes);
        const known = this.#known.get(checksum);
        if (known?.bytes.equals(bytes)) return known.ref;
        const ref: BlobRef = [offset, bytes.length, checksum];
        this.#known.set(checksum, { bytes, ref });
        fresh.push(bytes);
        offset += bytes.length;
        return ref;
      });
      writeFileSync(descriptor, Buffer.concat(fresh));
      fsyncSync(descriptor);
      return refs;
    } catch (error) {
      this.#known.clear();
      throw error;
    } finally {
      closeSync(descriptor);
    }
  }

  read([offset, length, checksum]: BlobRef): Buffer {
    if (length === 0) return Buffer.alloc(0);
    const known = this.#known.get(checksum ?? -1);
    if (known?.ref[0] === offset) return known.bytes;
    if (offset + length > (statOrUndefined(this.#path)?.size ?? 0)) throw this.#damaged("is missing or cut short");
    const descriptor = openSync(this.#path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    try {
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, offset);
      // A run without checksums copied only text, which holds no NUL.
      if (checksum === undefined ? decodeSource(bytes) : crc32(bytes) === checksum) return bytes;
      throw this.#damaged("fails its checksum");
    } finally {
      closeSync(descriptor);
    }
  }

  #damaged(problem: string): PitheadError {
    const message = `${this.#path} ${problem}, so this run has lost its copies of your files. Nothing was written from it.`;
    return new PitheadError("RUN_DAMAGED", `${message} Delete the run's folder to go on without it.`, { exitCode: 1 });
  }
}
