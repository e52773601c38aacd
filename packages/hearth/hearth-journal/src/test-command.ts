const LAUNCHERS =
  /^(?:(?:\w+=\S*|time|env|timeout \S+|npx(?: -\S+)*|bunx|(?:pnpm|yarn|bundle) exec|(?:uv|poetry|pipenv|hatch) run|\S*python[\d.]* -m) +)*(?:\S*\/)?/;
const RUNNERS =
  /^(?:(?:npm|pnpm|yarn|bun|deno|make|just|rake|go|cargo|dotnet|mvnw?|gradlew?|mix|swift|turbo)(?: -\S+| run)* (?:t|tests?|nextest|verify)\b|node(?: -\S+)* --test\b|(?:(?:pnpm|yarn) )?(?:vitest|jest|mocha|ava|tap|pytest|unittest|tox|rspec|phpunit|ctest|playwright test)(?: |$))/;

const HERE_DOCUMENT = /<<-?\s*["']?(\w+)["']?(.*)\n.*(?:\n.*)*?(?:\n\s*\1\b|$)/g;

/** The simple commands of a command line, without redirections and here-documents. Quoted text is kept, and splits nothing. */
export function simpleCommands(line: string): string[] {
  const parts =
    line
      .replace(HERE_DOCUMENT, "$2")
      .replace(/\s\d?[<>]+&?\s*[^\s|;&]+/g, "")
      .match(/(?:"[^"]*"|'[^']*'|[^|;&\n()])+/g) ?? [];
  return parts.map((part) => part.trim().replace(/\s+/g, " ").replace(LAUNCHERS, "")).filter(Boolean);
}

/** A cheap first look, which most commands fail. */
export const mayRunTests = (line: string): boolean =>
  /test|jest|mocha|spec|unit|verify|\b(?:t|ava|tap|tox)\b/.test(line);

/** The test run in a command line, spelled the same however its output is piped. `undefined`: there is none. */
export function testRunIn(line: string): string | undefined {
  if (!mayRunTests(line)) return undefined;
  const run = simpleCommands(line.slice(0, 2000)).find((command) => RUNNERS.test(command));
  return run?.replace(/ (?:run|--silent|-s|-q|-v+|--verbose|--)(?= |$)/g, "").replace(/^npm t$/, "npm test");
}
