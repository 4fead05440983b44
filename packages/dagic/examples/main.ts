import { compareOnLedger } from "./overdue-invoices.js";

const rows: object[] = [];
for (const invoices of [10, 100, 500, 2000]) {
  for (const [way, { answer: _, ...usage }] of Object.entries(await compareOnLedger(invoices))) {
    rows.push({ invoices, way, ...usage });
  }
}
console.table(rows);
