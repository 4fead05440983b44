import { encode } from "@toon-format/toon";

export const asToon = (json: string): string => encode(JSON.parse(json));
