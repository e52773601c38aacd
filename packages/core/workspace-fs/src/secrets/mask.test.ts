import { expect, test } from "vitest";
import { maskingNotice, maskSecrets } from "../index.js";

// Built here, so that no secret scanner trips on this file.
const made = (length) => "Ab3".repeat(length).slice(0, length);
const armour = (word) => `-----${word} RSA PRIVATE KEY-----`;

test.each([
  ...["sk-ant-api03-", "sk_live_", "ghp_", "github_pat_", "glpat-", "xoxb-", "npm_", "hf_", "AIza"].map((prefix) => [
    `use ${prefix}${made(36)} here`,
    "use [masked] here",
  ]),
  ...["sbp_", "sb_secret_", "dop_v1_", "gsk_", "lin_api_", "shpat_", "SG.", "dapi"].map((prefix) => [
    `failed with ${prefix}${"0f3".repeat(22)}.`,
    "failed with [masked].",
  ]),
  [`https://api.telegram.org/bot123456789:AA${made(33)}/getMe`, "https://api.telegram.org/bot[masked]/getMe"],
  [`Bot MT${made(24)}.${made(6)}.${made(38)} refused`, "Bot [masked] refused"],
  ["passphrase: 'correct horse battery staple'", "passphrase: '[masked]'"],
  ["API_KEY=only_plain_words PASSWORD=$ecret", "API_KEY=[masked] PASSWORD=[masked]"],
  [`AKIA${"A1".repeat(8)},`, "[masked],"],
  [`eyJ${made(20)}.${made(20)}.${made(20)}`, "[masked]"],
  [`a\n${armour("BEGIN")}\n${made(60)}\n${armour("END")}\nb`, "a\n[masked]\nb"],
  [`${armour("BEGIN")}\n${made(60)}`, "[masked]"],
  ["postgres://app:p@ss@db/shop", "postgres://app:[masked]@db/shop"],
  ['curl -H "Authorization: Bearer abc" x', 'curl -H "Authorization: Bearer [masked]" x'],
  ["login --password 'two words' --yes", "login --password [masked] --yes"],
  ["login --password tomato", "login --password [masked]"],
  ["DB_PASSWORD=hunter npm start", "DB_PASSWORD=[masked] npm start"],
  ["SECRET_KEY_BASE=abc", "SECRET_KEY_BASE=[masked]"],
  ["/x?access_token=abc&page=2", "/x?access_token=[masked]&page=2"],
  ['curl -s -u "admin:hunter" x', 'curl -s -u "admin:[masked]" x'],
  ["mysql -uroot -phunter shop", "mysql -uroot -p[masked] shop"],
  ["sshpass -p 'a b' ssh -p 22 x", "sshpass -p [masked] ssh -p 22 x"],
  ["docker login -u me -p hunter", "docker login -u me -p [masked]"],
  [`export MAPS_KEY=${made(20)}`, "export MAPS_KEY=[masked]"],
  [`aws configure set aws_secret_access_key ${made(40)}`, "aws configure set aws_secret_access_key [masked]"],
  [`https://hooks.slack.com/services/T0/B0/${made(24)}`, "https://hooks.slack.com/services/[masked]"],
  ["the password is hunter22 there", "the password is [masked] there"],
  ["with the password `Tr0ub4dor`.", "with the password `[masked]`."],
  ["**Password:** Winter2026! and password: `Hunter22`", "**Password:** [masked] and password: `[masked]`"],
  ["ops / pw: Winter2026! Run it", "ops / pw: [masked] Run it"],
  ["api_key: hunter22", "api_key: [masked]"],
  ['{"password": "a b"}', '{"password": "[masked]"}'],
  ['{"password": "a\\"b"}', '{"password": "[masked]"}'],
  ['curl -d "{\\"password\\":\\"abc\\"}"', 'curl -d "{\\"password\\":\\"[masked]\\"}"'],
  [`token = "${made(900)}"`, 'token = "[masked]"'],
  ["the secret: PASSWORD=hunter", "the secret: PASSWORD=[masked]"],
])("masks case %#, and masking again changes nothing", (text, expected) => {
  expect([maskSecrets(text), maskSecrets(expected)]).toEqual([expected, expected]);
});

test.each([
  "Reset the password: ask the user, then expire the token.",
  "Hash the password `argon2` style, in password `src/V2/hash.ts`. **Password:** required",
  "Add a --token flag, and pass --password to the client.",
  "The bearer of this task-management-dashboard-rewrite is in a risk-assessment-and-mitigation-plan.",
  "interface Login { password: string; token: Uint8Array; secret: Base64String }",
  "const token = readToken(1); if (token === other) tokens.map(token => token.id)",
  "docker run -u 1000:1000 mysql -p 3306:3306 && mkdir -p x; SORT_KEY=name; the password is wrong",
  "The link is /reset?token=undefined&next=1, or (token=null).",
  "{ password: 'Enter your password', token: \"Your session has expired.\", secret: 'the secret is wrong' }",
  "CACHE_KEY=products_by_category STORAGE_KEY=shop-cart-items-v2 SORT_KEY=createdAtDescending",
  "TOKEN=$GITHUB_TOKEN /reset?token=<token> --password $DB_PASSWORD postgres://app:$PASSWORD@db",
  "Authorization: Bearer undefined",
  "lip_sync_settings_panel/version_2.ts and BSAnalyticsDashboardControllerFactory",
  `path/to/${"nested/".repeat(8)}${"0f3".repeat(14)}`,
  "max_tokens=4096 and input_tokens: 120000",
  "git@example.invalid:org/repo.git, ssh://git@example.invalid:22/x and http://localhost:3000/@user",
  "commit 3924de99d3924de99d3924de99d3924de99d3924",
  "เปลี่ยนรหัสผ่าน パスワード 😀",
])("leaves alone: %s", (text) => {
  expect(maskSecrets(text)).toBe(text);
});

// At this size a quadratic pattern would run for hours, far past the guard against hangs.
test.each([
  "a",
  " ",
  "eyJ",
  "eyJaaaaaaaa.",
  "-eyJ",
  "://a:",
  "token:",
  'token:"',
  "token: a",
  'token:\\"',
  "token:'",
  "--token '",
  "bearer ",
  "curl -u ",
  "password is ",
  "sk-",
  "sbp_1",
  "1",
  "M1",
  "_KEY=",
  "\\",
  armour("BEGIN"),
])("two megabytes of %j pass, and a secret after them is still masked", (unit) => {
  const text = `token:"${unit.repeat(2_000_000 / unit.length)}\nPASSWORD=hunter`;
  expect(maskSecrets(text).includes("hunter")).toBe(false);
});

test("a user is told where their text is masked, without the secret", () => {
  expect(maskingNotice("Title\r\nLog in with DB_PASSWORD=hunter.\r\n")).toMatch(
    /masked.*\n {2}Log in with DB_PASSWORD=\[masked\]\n/,
  );
  expect(maskingNotice("/reset?token=undefined\r\n")).toBeUndefined();
});
