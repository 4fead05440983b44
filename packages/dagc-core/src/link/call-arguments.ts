export interface Argument {
  /** The nearest key above it. Empty when the arguments are not JSON. */
  key: string;
  value: string;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.eE+-]*/g;

/** The strings and numbers in a call's arguments. Numbers keep their spelling, which `JSON.parse` would lose. */
export function argumentsOf(json: string): Argument[] {
  try {
    JSON.parse(json);
  } catch {
    return [{ key: "", value: json }];
  }
  const found: Argument[] = [];
  let key = "";
  for (const [token, colon] of json.matchAll(TOKEN)) {
    if (colon) key = token.slice(1, -1 - colon.length);
    else if (token[0] !== '"') found.push({ key, value: token });
    else found.push({ key, value: token.includes("\\") ? JSON.parse(token) : token.slice(1, -1) });
  }
  return found;
}
