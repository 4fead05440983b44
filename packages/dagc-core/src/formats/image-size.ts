/** The byte at an offset, or NaN past the end. */
export type ByteReader = (at: number) => number;

/** Metadata before a JPEG's frame header takes a few segments; a file with more is not worth the search. */
const JPEG_SEGMENTS = 64;

function jpegSize(byte: ByteReader): [number, number] | undefined {
  const word = (at: number): number => byte(at) * 256 + byte(at + 1);
  for (let at = 2, seen = 0; byte(at) === 0xff && seen < JPEG_SEGMENTS; at += 2 + word(at + 2), seen++) {
    if (byte(at + 1) >= 0xc0 && byte(at + 1) <= 0xc3) return [word(at + 7), word(at + 5)];
  }
  return undefined;
}

/** Width and height from the header of a PNG, JPEG, GIF or WebP file. */
export function imageSize(byte: ByteReader): [number, number] | undefined {
  const has = (at: number, text: string): boolean => [...text].every((char, n) => byte(at + n) === char.charCodeAt(0));
  const big = (at: number): number => byte(at) * 256 + byte(at + 1);
  const little = (at: number): number => byte(at) + byte(at + 1) * 256;
  if (has(1, "PNG")) return [big(18), big(22)];
  if (has(0, "\xff\xd8")) return jpegSize(byte);
  if (has(0, "GIF8")) return [little(6), little(8)];
  if (has(8, "WEBPVP8 ")) return [little(26) & 0x3fff, little(28) & 0x3fff];
  if (has(8, "WEBPVP8X")) return [little(24) + 1, little(27) + 1];
  return undefined;
}
