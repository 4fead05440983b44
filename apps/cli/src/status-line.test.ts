import { expect, onTestFinished, test, vi } from "vitest";
import { StatusLine } from "./status-line.js";

function written(isTTY) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const texts = [];
  const status = new StatusLine({ isTTY, columns: 8, write: (text) => texts.push(text) });
  for (const step of [1, 2, 3, 4, 5]) {
    vi.advanceTimersByTime(100);
    status.show(`step ${step} of 5`);
  }
  status.clear();
  return texts;
}

test("on a terminal it is redrawn now and then, within the width, and wiped at the end", () => {
  expect(written(true)).toEqual(["\r\x1b[Kstep 2 ", "\r\x1b[Kstep 4 ", "\r\x1b[K"]);
});

test("a log gets none of it", () => {
  expect(written(false)).toEqual([]);
});
