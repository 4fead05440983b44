import { benchMessages } from "./messages.js";

benchMessages();
