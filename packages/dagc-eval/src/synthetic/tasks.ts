/** The vocabulary of one domain. In each, an agent works through cases: it finds the fault, picks a remedy and applies it. */
export interface Task {
  name: string;
  /** Who the agent is, and what it is asked for. */
  role: string;
  goal: string;
  /** What has gone wrong, and what can be picked to mend it. Each has a noun and a prefix for its ids. */
  subject: { noun: string; prefix: string; names: readonly string[] };
  option: { noun: string; prefix: string };
  /** The figure that options are compared by. Lower is better. */
  measure: { name: string; unit: string };
  /** One more field of each option. */
  attribute: { name: string; values: readonly string[] };
  tools: { list: string; inspect: string; apply: string };
  /** Why an option is ruled out. */
  flaws: readonly string[];
  /** What a log gives as the cause. */
  causes: readonly string[];
}

/** Twelve domains for `generateTrace`. */
export const TASKS: readonly Task[] = [
  {
    name: "incident-response",
    role: "an on-call engineer",
    goal: "Get the failing services healthy again",
    subject: {
      noun: "service",
      prefix: "SVC",
      names: ["api-gateway", "checkout", "search", "billing", "mailer", "auth"],
    },
    option: { noun: "release", prefix: "REL" },
    measure: { name: "rollback time", unit: "minutes" },
    attribute: { name: "region", values: ["eu-west", "us-east", "ap-south", "sa-east"] },
    tools: { list: "list_releases", inspect: "read_service_log", apply: "roll_back" },
    flaws: [
      "it drops a column that the workers still read",
      "its image was pulled from the registry",
      "it predates the certificate rotation",
    ],
    causes: ["connection pool exhausted", "upstream timed out", "health probe refused"],
  },
  {
    name: "code-repair",
    role: "a software engineer",
    goal: "Fix the failing builds",
    subject: {
      noun: "build",
      prefix: "BLD",
      names: ["parser", "scheduler", "renderer", "uploader", "indexer", "router"],
    },
    option: { noun: "patch", prefix: "PR" },
    measure: { name: "diff size", unit: "lines" },
    attribute: { name: "branch", values: ["main", "release", "hotfix", "next"] },
    tools: { list: "list_patches", inspect: "read_build_log", apply: "merge_patch" },
    flaws: ["it breaks the public interface", "it disables the failing test", "it conflicts with the pending refactor"],
    causes: ["assertion failed in fixture", "symbol could not be resolved", "snapshot does not match"],
  },
  {
    name: "travel",
    role: "a travel agent",
    goal: "Rebook the disrupted trips",
    subject: { noun: "trip", prefix: "TRP", names: ["Lisbon", "Osaka", "Denver", "Nairobi", "Bogota", "Oslo"] },
    option: { noun: "flight", prefix: "FL" },
    measure: { name: "fare", unit: "dollars" },
    attribute: { name: "cabin", values: ["economy", "premium", "business", "basic"] },
    tools: { list: "search_flights", inspect: "get_trip_events", apply: "book_flight" },
    flaws: [
      "its layover is too short for the transfer",
      "it lands after the last train",
      "it has no seat for the infant",
    ],
    causes: ["inbound aircraft cancelled", "crew out of hours", "airport closed by fog"],
  },
  {
    name: "retail",
    role: "a customer service agent",
    goal: "Replace the orders that went wrong",
    subject: { noun: "order", prefix: "ORD", names: ["kettle", "backpack", "monitor", "blender", "tent", "lamp"] },
    option: { noun: "item", prefix: "SKU" },
    measure: { name: "price", unit: "dollars" },
    attribute: { name: "warehouse", values: ["north", "harbour", "central", "airport"] },
    tools: { list: "search_catalogue", inspect: "get_order_events", apply: "ship_replacement" },
    flaws: [
      "it is out of stock until spring",
      "its plug does not fit the customer's country",
      "the maker has recalled it",
    ],
    causes: ["parcel damaged in transit", "label printed for the wrong address", "picker scanned the wrong shelf"],
  },
  {
    name: "machine-learning",
    role: "a research engineer",
    goal: "Recover the diverged training runs",
    subject: {
      noun: "run",
      prefix: "RUN",
      names: ["ranker", "tagger", "captioner", "retriever", "forecaster", "detector"],
    },
    option: { noun: "checkpoint", prefix: "CKPT" },
    measure: { name: "restart cost", unit: "GPU hours" },
    attribute: { name: "cluster", values: ["alpha", "borealis", "cirrus", "delta"] },
    tools: { list: "list_checkpoints", inspect: "read_training_log", apply: "resume_run" },
    flaws: [
      "its optimiser state is corrupt",
      "it was trained on the leaked test split",
      "its tokenizer differs from the current one",
    ],
    causes: ["loss became NaN", "gradient norm exploded", "data loader returned an empty shard"],
  },
  {
    name: "finance",
    role: "an accountant",
    goal: "Reconcile the unmatched payments",
    subject: {
      noun: "payment",
      prefix: "PAY",
      names: ["freight", "licences", "catering", "rent", "audit", "hardware"],
    },
    option: { noun: "invoice", prefix: "INV" },
    measure: { name: "open difference", unit: "euros" },
    attribute: { name: "ledger", values: ["domestic", "export", "holding", "payroll"] },
    tools: { list: "search_invoices", inspect: "get_ledger_entries", apply: "match_payment" },
    flaws: [
      "it was already settled by credit note",
      "it is billed in another currency",
      "it belongs to a closed period",
    ],
    causes: ["remittance reference truncated", "duplicate bank import", "exchange rate missing"],
  },
  {
    name: "clinic",
    role: "a clinic coordinator",
    goal: "Reschedule the cancelled appointments",
    subject: {
      noun: "appointment",
      prefix: "APT",
      names: ["cardiology", "radiology", "dermatology", "oncology", "physiotherapy", "neurology"],
    },
    option: { noun: "slot", prefix: "SLT" },
    measure: { name: "wait", unit: "hours" },
    attribute: { name: "site", values: ["riverside", "downtown", "hilltop", "campus"] },
    tools: { list: "find_slots", inspect: "get_booking_history", apply: "book_slot" },
    flaws: ["the room has no wheelchair access", "the referral expires before it", "no interpreter is free then"],
    causes: ["clinician called in sick", "scanner out of service", "insurer withdrew approval"],
  },
  {
    name: "logistics",
    role: "a freight dispatcher",
    goal: "Reroute the stalled shipments",
    subject: {
      noun: "shipment",
      prefix: "SHP",
      names: ["vaccines", "timber", "batteries", "produce", "textiles", "turbines"],
    },
    option: { noun: "route", prefix: "RT" },
    measure: { name: "transit time", unit: "hours" },
    attribute: { name: "carrier", values: ["rail", "barge", "road", "air"] },
    tools: { list: "list_routes", inspect: "get_tracking_events", apply: "assign_route" },
    flaws: ["its bridge cannot take the load", "it has no refrigerated leg", "its border post is on strike"],
    causes: ["customs hold raised", "trailer failed inspection", "port gate congested"],
  },
  {
    name: "security",
    role: "a security analyst",
    goal: "Contain the open alerts",
    subject: { noun: "alert", prefix: "ALR", names: ["vpn", "wiki", "bastion", "registry", "payroll", "backup"] },
    option: { noun: "rule", prefix: "FW" },
    measure: { name: "blast radius", unit: "hosts" },
    attribute: { name: "zone", values: ["perimeter", "office", "datacentre", "lab"] },
    tools: { list: "list_rules", inspect: "read_audit_log", apply: "enable_rule" },
    flaws: ["it would block the backup traffic", "it matches only the old address range", "a broader rule shadows it"],
    causes: ["token reused from a new country", "privilege granted outside a ticket", "port scan from a build host"],
  },
  {
    name: "data-pipeline",
    role: "a data engineer",
    goal: "Backfill the broken tables",
    subject: {
      noun: "table",
      prefix: "TBL",
      names: ["sessions", "refunds", "clicks", "inventory", "accounts", "shipments"],
    },
    option: { noun: "snapshot", prefix: "SNAP" },
    measure: { name: "backfill time", unit: "minutes" },
    attribute: { name: "storage", values: ["hot", "warm", "cold", "archive"] },
    tools: { list: "list_snapshots", inspect: "read_job_log", apply: "restore_snapshot" },
    flaws: [
      "it holds rows that were erased on request",
      "its schema lacks the currency column",
      "it was taken halfway through a load",
    ],
    causes: ["partition arrived late", "schema drift in the source", "deduplication key was null"],
  },
  {
    name: "legal",
    role: "a contracts paralegal",
    goal: "Settle the disputed contracts",
    subject: {
      noun: "contract",
      prefix: "CTR",
      names: ["hosting", "reseller", "consulting", "lease", "sponsorship", "escrow"],
    },
    option: { noun: "clause", prefix: "CL" },
    measure: { name: "liability cap", unit: "thousand pounds" },
    attribute: { name: "jurisdiction", values: ["England", "Ontario", "Singapore", "Ireland"] },
    tools: { list: "search_clauses", inspect: "get_negotiation_log", apply: "insert_clause" },
    flaws: ["it waives the right to audit", "it renews without notice", "it assigns the background patents"],
    causes: ["counterparty struck the indemnity", "signatory lacks authority", "annex refers to a withdrawn policy"],
  },
  {
    name: "telecom",
    role: "a network support agent",
    goal: "Restore the degraded lines",
    subject: { noun: "line", prefix: "LIN", names: ["bakery", "school", "surgery", "garage", "library", "hotel"] },
    option: { noun: "profile", prefix: "PRF" },
    measure: { name: "latency", unit: "milliseconds" },
    attribute: { name: "exchange", values: ["eastgate", "millbrook", "quayside", "fairfield"] },
    tools: { list: "list_profiles", inspect: "read_line_diagnostics", apply: "apply_profile" },
    flaws: [
      "the modem's firmware does not support it",
      "it needs a shorter copper loop",
      "it turns off the alarm channel",
    ],
    causes: ["noise margin collapsed", "port flapping at the cabinet", "authentication rejected"],
  },
];
