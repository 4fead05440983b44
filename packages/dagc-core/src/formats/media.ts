import type { MediaPart } from "@dagc/types";
import { type ByteReader, imageSize } from "./image-size.js";
import { isRecord } from "./native.js";

// One estimate serves every provider. It is Anthropic's formula, the dearest, so that a budget errs on the safe side.
const PATCH_PIXELS = 28;
const MOST_IMAGE_TOKENS = 4_784;
/** For media behind a URL or a file id: about one screenshot, or one page. */
const UNSEEN_MEDIA_TOKENS = 1_600;
/** A PDF page of 80 kB costs about 1,600 tokens. */
const DOCUMENT_BYTES_PER_TOKEN = 50;
/** A second of speech takes 16 kB and costs about 32 tokens. Video is denser still. */
const RECORDING_BYTES_PER_TOKEN = 500;

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** The fields under which the formats hold media, or an object that holds it. */
const HOLDERS = [
  "data",
  "source",
  "bytes",
  "image_url",
  "url",
  "image",
  "file",
  "file_data",
  "input_audio",
  "audio",
  "base64",
  "fileUri",
  "file_id",
];
const DEEPEST_HOLDER = 3;

interface Bytes {
  length: number;
  at: ByteReader;
}

/** Decodes only the bytes that are asked for. */
function base64Bytes(text: string): Bytes {
  const start = text.startsWith("data:") ? text.indexOf(",") + 1 : 0;
  const length = Math.floor(((text.length - start) * 3) / 4);
  const sextet = (at: number): number => BASE64.indexOf(text[start + at]);
  const at: ByteReader = (offset) => {
    if (!(offset < length)) return Number.NaN;
    const first = Math.floor((offset * 4) / 3);
    return (((sextet(first) << 6) | sextet(first + 1)) >> (4 - 2 * (offset % 3))) & 0xff;
  };
  return { length, at };
}

function bytesOf(data: string | Uint8Array): Bytes {
  return typeof data === "string"
    ? base64Bytes(data)
    : { length: data.length, at: (offset) => data[offset] ?? Number.NaN };
}

function dataIn(holder: unknown, depth: number): string | Uint8Array | undefined {
  if (typeof holder === "string" || holder instanceof Uint8Array) return holder;
  if (holder instanceof ArrayBuffer) return new Uint8Array(holder);
  if (holder instanceof URL) return holder.href;
  if (!isRecord(holder) || depth > DEEPEST_HOLDER) return undefined;
  const key = HOLDERS.find((name) => holder[name] != null);
  return key === undefined ? undefined : dataIn(holder[key], depth + 1);
}

/** `type` is a media type or a block's type: anything that says "image", "audio" or "video". */
export function mediaPart(type: string, holder: unknown): MediaPart {
  const data = dataIn(holder, 0);
  const bytes = data === undefined ? undefined : bytesOf(data);
  if (/image|screenshot/.test(type)) {
    const [width, height] = (bytes && imageSize(bytes.at)) ?? [];
    const patches = width && height ? Math.ceil(width / PATCH_PIXELS) * Math.ceil(height / PATCH_PIXELS) : undefined;
    const tokens = Math.min(patches ?? UNSEEN_MEDIA_TOKENS, MOST_IMAGE_TOKENS);
    if (!(data instanceof Uint8Array)) return { kind: "media", image: true, tokens, data };
    return {
      kind: "media",
      image: true,
      tokens,
      // Encoded only when it is asked for, which is when the image is cut and stored.
      get data() {
        return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      },
    };
  }
  const bytesPerToken = /audio|video/.test(type) ? RECORDING_BYTES_PER_TOKEN : DOCUMENT_BYTES_PER_TOKEN;
  const tokens = Math.max(UNSEEN_MEDIA_TOKENS, Math.ceil((bytes?.length ?? 0) / bytesPerToken));
  return { kind: "media", image: false, tokens };
}
