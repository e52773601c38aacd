import { type Env, maskSecrets } from "@pithead/workspace-fs";

const TOOLS =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|TERM|TZ|CI|NO_COLOR|LANG|LANGUAGE|LC_\w+|LD_LIBRARY_PATH|NODE_(?:ENV|PATH|OPTIONS)|PYTHON[A-Z]+|PYTEST_ADDOPTS|PYENV_\w+|VIRTUAL_ENV|CONDA_PREFIX|(?:JAVA|MAVEN|RUSTUP|VOLTA)_HOME|RUSTUP_TOOLCHAIN|RUSTFLAGS|GO(?:ROOT|FLAGS|MODCACHE|TOOLCHAIN|PROXY|SUMDB)|CGO_ENABLED|npm_config_update_notifier)$/;
const REGISTRIES =
  /^(?:(?:https?|no)_proxy|npm_config_registry|(?:PIP|UV)_INDEX_URL|SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS)$/i;

/** A secret can have any name, so only known variables pass, and none of those with a login in its value. */
export function harmlessVariables(env: Env): Env {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value = ""]) => TOOLS.test(name) || (REGISTRIES.test(name) && maskSecrets(value) === value),
    ),
  );
}
