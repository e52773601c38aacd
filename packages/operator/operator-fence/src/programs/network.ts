import { checkRead, checkWrite } from "../paths.js";
import { FOUND, OR_REPORT, refuse, UNKNOWN } from "../refusal.js";
import type { Shell } from "../shell/state.js";
import { type Invocation, isListed, type Programs, readArguments } from "./invocation.js";
import { checkOtherProgram } from "./other.js";
import { checkCopy } from "./writers.js";

const CURL_OUTPUT = "-o -D -c --output --dump-header --cookie-jar --trace --stderr";
const CURL_DATA = "-d -F -H --data --data-binary --data-urlencode --json --form --header";
const CURL_DETOUR = "-x -K --proxy --config --connect-to --resolve --unix-socket";
const CURL_OTHER =
  "-X -u -A -e -b -w -m -r -T --request --user --user-agent --referer --cookie --write-out --max-time --connect-timeout --retry --retry-delay --retry-max-time --max-redirs --range --upload-file --url --data-raw";
const LOOPBACK = /^(?:https?:\/\/)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::(\d+))?(?:[/?#]|$)/i;

export function refuseNetwork(what: string): never {
  const instead = "Work from the repository and its installed dependencies.";
  refuse("network", `${what} uses the network, and the project does not list it. ${instead} ${OR_REPORT}`);
}

function checkAddress({ policy: { server, sandboxed }, line }: Shell, address: string): void {
  const local = LOOPBACK.exec(address);
  // Only a server that this very command started can be there.
  if (local && line.hasJob) return;
  if (!local && !address.startsWith(UNKNOWN) && !(server && `${address}/`.startsWith(`${new URL(server).origin}/`))) {
    refuseNetwork(`A request to ${address}`);
  }
  const fetchIt = "`operator lab fetch /PATH` (with -X, -H and -d as for curl)";
  if (!server)
    refuse("network", `The lab's server is not running. Start it with \`operator lab up\`, then use ${fetchIt}.`);
  if (sandboxed) refuse("network", `The sandbox keeps curl from reaching the lab's server. Use ${fetchIt}.`);
  if (address.startsWith(UNKNOWN) || (local && (local[1] ?? "") !== new URL(server).port)) {
    refuse("network", `${address} is not known to be the lab's server. That is at ${server}: write this address out.`);
  }
}

function checkCurl(invocation: Invocation): void {
  const { shell, args } = invocation;
  const read = readArguments(args, `${CURL_OUTPUT} ${CURL_DATA} ${CURL_DETOUR} ${CURL_OTHER}`);
  if (!isListed(invocation)) {
    if (read.has(CURL_DETOUR)) refuseNetwork("curl through a proxy, a socket or a config file");
    for (const address of [...read.operands, ...read.values("--url")]) checkAddress(shell, address);
  }
  const sent = read.values(CURL_DATA).flatMap((value) => /^(?:[\w-]+=)?@([^;]+)/.exec(value)?.[1] ?? []);
  for (const path of [...sent, ...read.values("-T --upload-file")]) checkRead(shell, path);
  for (const path of read.values(CURL_OUTPUT)) if (path !== "-") checkWrite(shell, path);
  if (read.has("-O --remote-name")) checkWrite(shell, FOUND);
}

function checkNetworkTool(invocation: Invocation): void {
  if (!isListed(invocation) && invocation.args.join() !== "--version") refuseNetwork(invocation.name);
  checkOtherProgram(invocation);
}

export const NETWORK: Programs = {
  curl: checkCurl,
  rsync: (invocation) =>
    (invocation.args.some((arg) => /^[^/-][^/]*:/.test(arg)) ? checkNetworkTool : checkCopy)(invocation),
  "wget http https xh aria2c nc ncat netcat socat telnet ssh scp sftp ftp ping dig nslookup host traceroute nmap mail sendmail ngrok":
    checkNetworkTool,
  "gh glab aws gcloud gsutil az kubectl helm terraform pulumi ansible-playbook vercel netlify heroku fly flyctl wrangler firebase twine":
    checkNetworkTool,
  "docker docker-compose podman psql mysql mongosh redis-cli": checkNetworkTool,
};
