import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PageData } from "./api.js";

const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="#c2410c" stroke-width="2.4" stroke-linecap="round"><circle cx="12" cy="7" r="4.5"/><path d="M12 7 6 22M12 7l6 15M8.4 16.5h7.2"/></svg>',
)}`;

export interface PageTemplate {
  /** The Content-Security-Policy: our one script and style sheet, and nothing from anywhere else. */
  policy(live: boolean): string;
  render(data: PageData): string;
}

export const isWorkLog = (html: string): boolean =>
  html.startsWith("<!doctype html>") && html.includes("<noscript>The work log needs JavaScript.</noscript>");

const allow = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** `folder` holds the built `page.js` and `page.css`. */
export function loadTemplate(folder: string): PageTemplate {
  // Both would end or derail the element. In a script's strings and patterns, \x3C still means "<".
  const script = readFileSync(join(folder, "page.js"), "utf8").replace(/<(?=\/?script|!--)/gi, "\\x3C");
  const style = readFileSync(join(folder, "page.css"), "utf8");
  const fixed = `default-src 'none'; script-src ${allow(script)}; style-src ${allow(style)}; img-src data:; font-src data:; base-uri 'none'; form-action 'none'`;
  const policy = (live: boolean): string => (live ? `${fixed}; connect-src 'self'` : fixed);
  const render = (data: PageData): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(!data.saved)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="light dark">
<title>Work log</title>
<link rel="icon" href="${ICON}">
<!-- The fonts are Inter (Copyright 2016 The Inter Project Authors) and JetBrains Mono (Copyright 2020 The JetBrains Mono Project Authors), both under the SIL Open Font License 1.1. -->
<style>${style}</style>
</head>
<body>
<div id="app"></div>
<noscript>The work log needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
  return { policy, render };
}
