import { type Depth, depthOf, type Fragment, PATH_ONLY, pathOf } from "./fragment.js";

/** A reader must not take a skeleton for the file. */
const NOTES: Partial<Record<Depth, string>> = { 0: " (names)", 1: " (outline)", 2: " (outline)" };

/** The line that stands above a fragment's content. */
export function labelOf(fragment: Fragment, depth: Depth): string {
  const path = pathOf(fragment);
  return `--- ${/\p{Cc}/u.test(path) ? JSON.stringify(path) : path}${NOTES[depth] ?? ""}\n`;
}

/** The fragments as one text for a prompt, each under a line with its path. */
export function formatFragments(fragments: readonly Fragment[]): string {
  return fragments
    .map((fragment) => {
      const content = depthOf(fragment) === PATH_ONLY ? "" : fragment.content;
      return (
        labelOf(fragment, depthOf(fragment)) + (content === "" || content.endsWith("\n") ? content : `${content}\n`)
      );
    })
    .join("");
}
