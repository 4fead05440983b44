/** Shortens a program's text or a value for a message or a label. */
export function excerpt(text: string, length = 60): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

/** Lists the first few of any number of items. */
export function listSome(items: readonly (string | number)[], count: number): string {
  const shown = items.slice(0, count).map((item) => excerpt(String(item)));
  return items.length > count ? `${shown.join(", ")} and ${items.length - count} more` : shown.join(", ");
}
