import { expect, test } from "vitest";
import { isSecretPath } from "./secrets.js";

test.each([".my.cnf", ".yarnrc.yml", "token.json", "auth.json", "local.settings.json", "wp-config.php", "prod.env"])(
  "%s, where a common tool keeps credentials, is a secret",
  (name) => expect(isSecretPath(`app/${name}`)).toBe(true),
);

test.each(["auth.ts", "design-token.json", "secrets.py", "environment.yml"])("%s is source", (name) =>
  expect(isSecretPath(`app/${name}`)).toBe(false),
);
