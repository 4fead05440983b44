import { benchFormats } from "./formats.js";

// First, while the process has seen none of the histories.
await import("./tokens.js");
await import("./growth.js");
await import("./reencode.js");
benchFormats();
