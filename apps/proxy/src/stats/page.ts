import type { Stats } from "./counts.js";
import { type Row, summarise } from "./summary.js";

const REFRESH_SECONDS = 5;

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; --line: #8884; --soft: #8881 }
body { max-width: 66rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.4rem }
dl, .tables { display: grid; gap: 1rem; align-items: start }
dl { grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr)); align-items: stretch }
dl div { padding: 1rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--soft) }
dd { margin: 0; font-size: 1.6rem; font-weight: 600 }
dd small { display: block; font-size: .85rem; font-weight: 400 }
.tables { grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); gap: 2rem; margin-top: 2rem }
table { border-collapse: collapse }
caption { text-align: left; font-weight: 600; padding-bottom: .4rem }
th, td { border-top: 1px solid var(--line); padding: .35rem 0; font-weight: 400; text-align: left }
td { text-align: right; font-variant-numeric: tabular-nums; padding-left: 1rem }
p { border-left: 3px solid #d90; padding-left: .75rem }`;

const card = ([label, value]: Row): string =>
  `<div><dt>${label}</dt><dd>${value.replace(/\((.*)\)/, "<small>$1</small>")}</dd></div>`;
const line = ([label, value]: Row): string => `<tr><th scope="row">${label}</th><td>${value}</td></tr>`;

/** The page holds our own labels and numbers only. No text from a request reaches it. */
export function renderPage(stats: Stats): string {
  const { headline, sections, notes } = summarise(stats);
  const tables = sections.map(
    ({ title, rows }) => `<table><caption>${title}</caption>${rows.map(line).join("")}</table>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="${REFRESH_SECONDS}">
<link rel="icon" href="data:,">
<title>dagc proxy</title>
<style>${STYLE}</style>
<h1>dagc proxy</h1>
<dl>${headline.map(card).join("")}</dl>
${notes.map((note) => `<p>${note}</p>`).join("")}
<div class="tables">${tables.join("")}</div>
</html>`;
}
