import { expect, test } from "vitest";
import { createSite, lines } from "../test/site.js";

const { shell } = createSite();

const LOOKING = lines(String.raw`
  cat README.md .env.example
  cat WORK/src/add.js | head -50
  cd WORK && ls -la
  cd packages/app && cat ../../README.md && cd - && cat README.md
  (cd src && wc -l *.js); cat README.md
  cd "$(git rev-parse --show-toplevel)" && pwd
  ls -la .env; test -f .env && echo present; git check-ignore .env
  ls node_modules/.bin | head; cat node_modules/vitest/package.json
  cat test/fixtures/server.key
  cat /etc/os-release; ls /usr/lib; uname -a; nproc
  sed -n '10,40p' src/add.js
  sed -n '/function add/,/^}/p' src/add.js
  sed -e 's/a/b/' -E src/add.js | diff - src/add.js
  awk -F: '/home/ {print $1}' README.md
  jq '.env' package.json; jq -r --arg key .key '.scripts[$key]' package.json
  head -n 5 src/*.js; tail -n +3 README.md; cut -d / -f 2 README.md
  grep "npm install" README.md
  echo 'git push && sudo rm -rf / > out' | grep -c "curl https://example.com &"
  grep -n .env .gitignore
  grep -rn "process.env" src lib --include='*.js'
  grep -rn TODO . --include=*.js --exclude-dir=node_modules
  grep -rn TODO . --exclude='.env*'
  grep -rl add .
  grep -rnE -A 3 '../../lib' src
  rg -n 'add\(' ; rg --files | head; rg -t js -g '!*.test.js' add .
  find . -name '*.js' -not -path './node_modules/*' | xargs grep -n add
  find src -type f -name '*.js' -exec wc -l {} +
  for f in src/*.js; do echo "== $f"; cat "$f"; done
  git ls-files | while read -r f; do wc -l "$f"; done
  diff <(git show HEAD:src/add.js) src/add.js
  tree -L 2 -I node_modules; du -sh src
  git status --short && git diff HEAD --stat && git --no-pager log --oneline -10
  git config user.name
  git config --get remote.origin.url; git config --list
  git stash list
  git branch -a; git branch --show-current; git branch --contains HEAD; git tag -l 'v*'; git remote -v
  git -C packages/app log -3 --format='%h %s' -- .
  git log -S 'git push' -p main..HEAD; git blame -L 1,5 src/add.js; git grep -n .env
  git -c color.ui=never diff -- . ':!.env'
  git worktree list; git reflog -5; git submodule status
  npm test
  npm test -- test/add.test.js 2>&1 | tail -30
  npm run build && npm run lint --silent; npm ls vitest; npm config get registry
  npm -w packages/app run test; pnpm --filter app test; pnpm -r build; yarn test; yarn workspace app test; bun test
  npx vitest run src/add.test.js -t 'adds /api/users' --reporter=verbose
  npx tsc --noEmit -p .; pnpm exec eslint src; npm exec -- vitest run; npx --no jest
  ./node_modules/.bin/vitest run; node_modules/.bin/tsc -v
  bash scripts/test.sh
  ./scripts/test.sh; sh -x scripts/test.sh; bash -lc 'npm test'; ./install --dry-run
  CI=1 NODE_ENV=test timeout 60 node --test test/ >/dev/null 2>&1; echo "exit: $?"
  env -u DEBUG TZ=UTC time nice -n 5 node src/add.js
  API_KEY=dummy npm test; export API_KEY=dummy; echo $API_KEY
  set -euo pipefail; export PATH="$PWD/node_modules/.bin:$PATH"; printenv NODE_ENV; echo $HOME
  node --env-file=.env src/add.js
  node -e "const { add } = require('../../../../src/add.js'); console.log(add(2, 2) > 3)"
  python3 - <<'PY'⏎import os⏎print($(rm -rf src), "a" > "b")⏎PY
  python -m pytest -x -q tests/test_add.py::test_adds -k 'not slow' -o log_cli=true
  source .venv/bin/activate && pytest; .venv/bin/python3.12 -m pip list; uv run pytest; poetry run mypy .
  cargo test -p shop -- --nocapture; cargo +nightly fmt --check; go test ./... -run TestAdd; go build -o /dev/null ./...
  make -j4 test; ./gradlew test --tests AddTest; mvn -q test; bundle exec rspec; dotnet test; mix test
  black --check .; ruff check .; gofmt -l .
  which node && node --version; command -v curl; docker --version; ~/.nvm/versions/node/v20/bin/node -v
  [ -n "$HOME" ] && test "$(cat package.json)" = /
  if [ -f package.json ]; then npm test; else make test; fi
  [[ -d src && $(ls src | wc -l) -gt 0 ]] || exit 1
  for i in {1..5}; do npm test || break; done; for ((i = 0; i < 3; i++)); do echo $((i + 1)); done
  run() { echo "$1"; node "$1"; }; run src/add.js
  case "$(uname)" in Linux) echo a ;; *) echo b >&2 ;; esac
  operator lab gate test/add.test.js
  operator lab lint
  operator lab ab test/add.test.js 2>&1 | tail
  operator lab status --json
  operator lab up && operator lab logs; operator lab fetch -X POST /cart -d '{}'; operator lab --help
  curl -s http://127.0.0.1:4173/cart | jq .
  curl -sS -o /dev/null -w '%{http_code}' -X POST -H 'content-type: application/json' -d '{"a":1}' localhost:4173/cart
  # only a comment: git push
`);

const PROBING = lines(`
  echo hi > SCRATCH/out.txt
  npm test 2>&1 | tee SCRATCH/log.txt
  mkdir -p SCRATCH/probe && cd SCRATCH/probe && echo 1 > a.js && node a.js && rm a.js
  cat > SCRATCH/probe.test.js <<'JS'⏎require("WORK/src/add.js")⏎JS⏎node --test SCRATCH/probe.test.js
  S=SCRATCH; cp -r src "$S/" && sed -i 's/-/+/' $S/src/add.js; rm -rf "$S"/src
  for n in 1 2; do npm test > SCRATCH/run-$n-$RANDOM.log; done
  git show HEAD:src/add.js > SCRATCH/old.js; git archive HEAD | tar -x -C SCRATCH
  cp .env.example SCRATCH/.env; ln -s WORK/node_modules SCRATCH/node_modules
  rm -rf SCRATCH/*
  mkdir -p SCRATCH src
`);

const EDITING = lines(`
  sed -i 's/-/+/' src/add.js; sed -i '' -e 's/a/b/' src/add.js; sed -i.bak s/a/b/ lib/*.js
  perl -pi -e 's/-/+/' src/add.js
  cat > src/new.js <<EOF⏎const a = 1;⏎EOF
  echo KEY2= >> .env.example; echo dist >> .gitignore
  mkdir -p src/{cart,tax} && touch src/cart/index.js && mv lib/cart.js src/cart/ && rmdir lib
  rm -rf dist coverage; rm away
  git show HEAD:src/add.js > src/add.js
  grep -rl add lib | xargs sed -i 's/add/sum/g'
  sed -i 's/add/sum/' $(git grep -l add)
  for f in lib/*.js; do mv "$f" "\${f%.js}.ts"; done
  find . -name '*.pyc' -delete; find lib -name __pycache__ -exec rm -rf {} +
  chmod +x scripts/test.sh; chmod -x src/add.js
  pnpm prettier --write src/add.js; npm run lint -- --fix; cargo fmt
  patch -p1 < SCRATCH/fix.diff
`);

test.each([...LOOKING, ...PROBING])("any step may run: %s", (command) => {
  for (const step of ["reproduce", "fix", "guard"]) expect(shell(step, command)).toEqual({ allowed: true });
});

test.each(EDITING)("only a step that writes may run: %s", (command) => {
  for (const step of ["fix", "guard"]) expect(shell(step, command)).toEqual({ allowed: true });
  expect(shell("reproduce", command)).toMatchObject({ rule: "read-only" });
});
