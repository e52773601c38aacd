import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { join } from "node:path";
import { readText, writeFileAtomic } from "@pithead/workspace-fs";
import type { MiddlewareHandler } from "hono";

export function storedKey(home: string): string | undefined {
  const stored = readText(join(home, "ui-key"), 1024);
  return stored.ok ? /^[\w-]{32}$/.exec(stored.content.trim())?.[0] : undefined;
}

/** Kept between starts, so that an open page and a bookmark outlive a restart. */
export function accessKey(home: string, renew: boolean): string {
  const stored = storedKey(home);
  if (stored && !renew) return stored;
  const key = randomBytes(24).toString("base64url");
  writeFileAtomic(join(home, "ui-key"), `${key}\n`, { mode: 0o600, replaceLink: true });
  return key;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/**
 * The key travels in the URL or a header and never in a cookie, which browsers would also send to every other port of
 * 127.0.0.1, such as the app under test. Any port may be named in Host, so that a forwarded one works.
 *
 * The page takes the key out of its address, so a reload comes without it and gets `emptyPage`, which holds no data.
 */
export function requireAccess(key: string, emptyPage: () => string): MiddlewareHandler {
  const expected = digest(key);
  return async (context, next) => {
    const { host = "", origin, authorization, "sec-fetch-dest": destination } = context.req.header();
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) || (origin !== undefined && origin !== `http://${host}`)) {
      return context.text("Refused: this request comes from another site.\n", 403);
    }
    const given = authorization?.replace(/^Bearer /, "") ?? context.req.query("key") ?? "";
    if (timingSafeEqual(digest(given), expected)) return next();
    if (given === "" && destination === "document" && context.req.path === "/") return context.html(emptyPage());
    return context.text("Refused: the key is missing or wrong. Open the whole link that `operator ui` printed.\n", 401);
  };
}
