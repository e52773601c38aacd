import { dirname, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { type AgentCall, type ProjectProvider, requireTrustedProvider, variablesSet } from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { textAt } from "@pithead/host-kit/hook";
import { type Env, homeDirectory, readText } from "@pithead/workspace-fs";

const LOGIN_SETTING = "security.auth.selectedType";
const MAX_ENV_FILE_BYTES = 1_000_000;
/** By the way of logging in. An app's own key in its `.env` means nothing to a user who logs in with Google. */
const VARIABLES = new Map([
  ["oauth-personal", /^(GOOGLE_CLOUD_PROJECT(_ID)?|CODE_ASSIST_ENDPOINT)$/],
  ["gemini-api-key", /^(GEMINI_API_KEY|GOOGLE_GEMINI_BASE_URL)$/],
  ["vertex-ai", /^GOOGLE_(API_KEY|APPLICATION_CREDENTIALS|CLOUD_(PROJECT(_ID)?|LOCATION)|VERTEX_BASE_URL)$/],
]);
const ANY_LOGIN = new RegExp([...VARIABLES.values(), /^GOOGLE_GENAI_USE_\w+$/].map(({ source }) => source).join("|"));

export interface Login {
  /** Such as `vertex-ai`. */
  way?: string;
  env: Env;
}

export const userFolder = (env: Env = process.env): string =>
  join(env.GEMINI_CLI_HOME || homeDirectory(env), ".gemini");

const wayIn = (folder: string): string | undefined =>
  textAt(readSettings(join(folder, "settings.json")), ...LOGIN_SETTING.split("."));

const variablesOf = (way: string | undefined): RegExp => VARIABLES.get(way ?? "") ?? ANY_LOGIN;

function upwards(folder: string): string[] {
  return [folder, ...(dirname(folder) === folder ? [] : upwards(dirname(folder)))];
}

/** The CLI loads one such file: the first that it finds. */
function envFile(folders: readonly string[]): { path: string; values: Env } | undefined {
  for (const path of folders.flatMap((folder) => [join(folder, ".gemini", ".env"), join(folder, ".env")])) {
    const read = readText(path, MAX_ENV_FILE_BYTES);
    if (read.ok) return { path, values: { ...parseEnv(read.content) } };
  }
  return undefined;
}

/** What the CLI would work with outside any project. The environment outranks a file. */
const usualEnv = (env: Env): Env => ({ ...envFile([dirname(userFolder(env))])?.values, ...env });

export function projectProvider(project: string, env: Env = process.env): ProjectProvider | undefined {
  const [usualWay, ownWay] = [userFolder(env), join(project, ".gemini")].map(wayIn);
  const file = envFile(upwards(resolve(project)));
  const usual = usualEnv(env);
  const names = variablesSet(file?.values ?? {}, variablesOf(ownWay ?? usualWay)).filter(
    (name) => env[name] === undefined && file?.values[name] !== usual[name],
  );
  const way = ownWay === usualWay ? undefined : ownWay;
  if (names.length === 0 && !way) return undefined;
  return {
    files: [file && names.length > 0 ? file.path : [], way ? join(project, ".gemini", "settings.json") : []].flat(),
    settings: {
      ...Object.fromEntries(names.map((name) => [name, file?.values[name] ?? ""])),
      ...(way && { [LOGIN_SETTING]: way }),
    },
  };
}

/** The project's way of logging in, if it has one, and the environment with its variables. Throws while they are not trusted. */
export function projectLogin({ env = process.env, project }: Pick<AgentCall, "env" | "project">): Login {
  const agent = { id: "gemini-cli", name: "Gemini CLI", projectProvider };
  const { [LOGIN_SETTING]: way, ...variables } = project ? requireTrustedProvider(agent, project, { env }) : {};
  return { way, env: { ...env, ...variables } };
}

/** The way of logging in that holds, and the variables that it finds. */
export function describeLogin({ way: ownWay, env }: Login): { way?: string; variables: string[] } {
  const way = ownWay ?? wayIn(userFolder(env));
  return { way, variables: variablesSet(usualEnv(env), variablesOf(way)) };
}
