import { isTestOrSupportFile } from "../test-files.js";

const ENV_FILE = /^\.env(?:rc|[.-].*)?$|^\.dev\.vars$|^[\w-]+\.env$/i;
const SAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|dist|defaults?|schema)(?:[.-]|$)|\.(?:[cm]?[jt]s|md)$/i;
const KEY_FILE = /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?$|.\.(?:pem|key|p12|pfx|jks|keystore)$/i;
const LOGIN_FILE =
  /^(?:\.netrc|\.pypirc|\.pgpass|\.git-credentials|\.?credentials\.json|service[-_]?account.*\.json|.+\.tfstate)$/i;
const SECRET_PLACE =
  /(?:^|\/)\.(?:ssh|aws|azure|gnupg|kube)(?:\/|$)|^\/(?:private\/)?etc\/(?:g?shadow|ssh\/|ssl\/private)|^\/proc\/.+\/environ$|^\/(?:var\/)?run\/secrets/;

/** `path` has forward slashes. It is relative if it is in the workspace, where a key in a test folder is a fixture. */
export function isSecretPath(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (SECRET_PLACE.test(path)) return true;
  if (ENV_FILE.test(name)) return !SAMPLE.test(name);
  const isFixture = (): boolean => !path.startsWith("/") && isTestOrSupportFile(path);
  return (KEY_FILE.test(name) || LOGIN_FILE.test(name)) && !SAMPLE.test(name) && !isFixture();
}
