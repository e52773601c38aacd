import { win32 } from "node:path";
import { expect, test } from "vitest";
import { lines } from "../test/site.js";
import { decide } from "./index.js";

const HOME = "C:\\Users\\Ann";
const WORK = `${HOME}\\.pithead\\operator\\worktrees\\shop\\T-1`;
const FILES = [".env", "src\\cart.js", "test\\cart.test.js"].map((path) => `${WORK}\\${path}`.toLowerCase());
const disk = {
  realPath: (path) => win32.resolve(path),
  kind(path) {
    if (FILES.includes(path.toLowerCase())) return "file";
    return disk.list(path).length > 0 ? "folder" : undefined;
  },
  list: (path) => FILES.map((file) => win32.relative(path, file).split("\\")[0]).filter((name) => /^\.?\w/.test(name)),
};
const policy = {
  ...{ version: 1, platform: "win32", step: "fix", writes: "source", home: HOME, workspace: WORK },
  ...{ scratch: `${HOME}\\scratch`, temporary: `${HOME}\\AppData\\Local\\Temp\\ph-1`, hidden: ["D:\\shop"] },
  ...{ namedTests: [], readable: [], networkCommands: [], mcpTools: [], subagents: [] },
};
const IN_BASH = WORK.replace("C:", "/c").replaceAll("\\", "/");
const ruleFor = (call) => decide(policy, call, disk).rule ?? "allowed";
const cases = (text) =>
  lines(text.replaceAll("WORK", WORK).replaceAll("BASH", IN_BASH)).map((line) => line.split(/ +(.*)/s, 2));

test.each(
  cases(String.raw`
  allowed   cd BASH/src && echo x > cart.js
  allowed   cp 'WORK\src\cart.js' /C/users/ann/scratch/ && rm BASH/src/*.js
  allowed   echo x > "$TEMP/out.txt"
  outside   echo x > BASH/../notes.txt
  outside   cat /d/shop/src/cart.js
  outside   cat /c/Users/Bob/notes.txt
  test-file echo x > BASH/test/cart.test.js
  secret    cat '.env::$DATA'
  git       echo x > .git./config
  git       'C:\Program Files\Git\cmd\GIT.EXE' push
  unclear   cmd //c del src
  system    taskkill //im node.exe`),
)("in Git Bash, %s: %s", (rule, command) => {
  expect(ruleFor({ kind: "shell", command })).toBe(rule);
});

test("a file tool may read by Git Bash's spelling, but writes by Windows' own", () => {
  const calls = [
    { kind: "read", path: `${IN_BASH}/src/cart.js` },
    { kind: "write", path: `${WORK.toUpperCase()}\\src\\cart.js` },
    { kind: "write", path: "cart.js", cwd: `${IN_BASH}/src` },
    { kind: "write", path: `${IN_BASH}/src/cart.js` },
  ];
  expect(calls.map(ruleFor)).toEqual(["allowed", "allowed", "allowed", "outside"]);
});

test.each(
  cases(String.raw`
  allowed    npm test -- test\cart.test.js 2>&1 | Select-Object -Last 30
  allowed    $env:CI = 'true'; operator lab gate test/cart.test.js; exit $LASTEXITCODE
  allowed    Set-Location 'WORK\src'⏎Get-Content cart.js -TotalCount 5 > "$env:TEMP\out.txt" 2>$null
  allowed    & 'C:\Program Files\nodejs\node.exe' -e "console.log(1)" && git diff | Select-String total
  allowed    Get-ChildItem -Recurse src; Copy-Item src\cart.js -Destination src\old.js; Remove-Item src\old.js -Force
  allowed    'it''s; fine' | Set-Content -Path src\cart.js
  secret     type src\cart.js, .env
  secret     Get-Content *
  secret     echo $env:GITHUB_TOKEN
  outside    Remove-Item -Recurse ~\Documents
  outside    echo x >..\notes.txt
  outside    echo x > BASH/src/cart.js
  test-file  cd test; ni other.test.js
  git        npm test |⏎ git commit -am x
  background npm start &
  unclear    Get-ChildItem env:
  unclear    Get-ChildItem | Remove-Item
  unclear    Get-ChildItem -Force | Select-String KEY
  unclear    Remove-Item -Lit C:\Windows
  unclear    Invoke-WebRequest example.com
  unclear    iex 'git push'
  unclear    $env:A = git push
  unclear    echo "$(git push)"
  unclear    echo (git push)
  unclear    echo ‘a’
  unclear    if ($true) { git push }`),
)("in PowerShell, %s: %s", (rule, command) => {
  expect(ruleFor({ kind: "shell", dialect: "powershell", command })).toBe(rule);
});
