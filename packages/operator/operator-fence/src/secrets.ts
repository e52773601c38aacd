export { isSecretPath } from "@pithead/workspace-fs/internal/secret-files";

export const isSecretVariable = (name: string): boolean =>
  /(?:^|_)(?:TOKEN|SECRET|PASSWORD|PASSWD|CREDENTIALS|(?:API|ACCESS|PRIVATE|SECRET)_?KEY)$/.test(name);
