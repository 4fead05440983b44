await import("./session.js");
await import("./stores.js");
await import("./embedders.js");
