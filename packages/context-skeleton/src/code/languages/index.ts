import type { Grammar } from "../grammar.js";
import { c, cpp } from "./cpp.js";
import { csharp } from "./csharp.js";
import { go } from "./go.js";
import { java } from "./java.js";
import { php } from "./php.js";
import { python } from "./python.js";
import { ruby } from "./ruby.js";
import { rust } from "./rust.js";
import { javascript, tsx, typescript } from "./typescript.js";

/** Telltales are tried in this order, so the surest come first. */
export const GRAMMARS: Readonly<Record<string, Grammar>> = {
  php,
  c,
  cpp,
  csharp,
  java,
  go,
  rust,
  ruby,
  python,
  typescript,
  tsx,
  javascript,
};
