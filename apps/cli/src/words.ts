/** `toLocaleString` would load the locale's data, which takes longer than compressing a small file. */
export const formatted = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string => `${formatted(count)} ${noun}${count === 1 ? "" : "s"}`;
