// Runs inside Wine, where Node cannot use a Unix pipe: the command gets Windows pipes, and its result goes to a file.
const { spawnSync } = require("node:child_process");
const { readFileSync, writeFileSync } = require("node:fs");

const { command, ...options } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { status, stdout, stderr, error } =
  typeof command === "string"
    ? spawnSync(command, { ...options, shell: true, encoding: "utf8" })
    : spawnSync(process.execPath, command, { ...options, encoding: "utf8" });
writeFileSync(process.argv[2], JSON.stringify({ exitCode: status, stdout, stderr: error?.message ?? stderr }));
