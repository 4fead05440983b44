import { benchAdapters } from "./adapters.js";
import { benchMessages } from "./messages.js";

benchMessages();
await benchAdapters();
