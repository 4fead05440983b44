import { writeFile } from "node:fs/promises";
import { join } from "node:path";

export interface Invoice {
  id: string;
  customer: string;
  region: string;
  status: string;
  amount: number;
  due: string;
}

const CUSTOMERS = [
  "Alder Foods",
  "Birch Freight",
  "Cedar Labs",
  "Elm Textiles",
  "Fir Optics",
  "Oak Print",
  "Yew Tools",
];
const REGIONS = ["EU", "US", "APAC"];
const STATUSES = ["paid", "paid", "open", "paid", "overdue", "paid", "open", "paid", "paid", "paid"];

const LEDGER = "ledger-2025-q3.json";

/** Writes a made-up ledger, one invoice a line, and a settings file that names it. */
export async function writeLedger(folder: string, count: number): Promise<Invoice[]> {
  const invoices = Array.from({ length: count }, (_, index) => ({
    id: `INV-${10_000 + index}`,
    customer: CUSTOMERS[index % CUSTOMERS.length],
    region: REGIONS[index % REGIONS.length],
    status: STATUSES[index % STATUSES.length],
    amount: 40 + ((index * 7919) % 3000),
    due: new Date(Date.UTC(2025, 6, 1 + (index % 92))).toISOString().slice(0, 10),
  }));
  await writeFile(join(folder, LEDGER), `[\n${invoices.map((invoice) => JSON.stringify(invoice)).join(",\n")}\n]\n`);
  await writeFile(join(folder, "settings.json"), JSON.stringify({ ledger: LEDGER, currency: "EUR" }));
  return invoices;
}
