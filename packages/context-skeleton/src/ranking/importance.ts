import { type Source, sum } from "../sources.js";
import { linksOf } from "./links.js";
import { pageRank } from "./page-rank.js";
import { matchTask } from "./task-match.js";

/** What the best match with the task multiplies importance by: enough to stay whole while others show only paths. */
const TASK_BOOST = 200;
/** A file that everything uses matters, but less than the one that the task is about. */
const GRAPH_EXPONENT = 0.5;
/** Where the caller has said what is relevant, the graph only breaks ties. */
const TIE_BREAKING_EXPONENT = 0.001;
/** Keeps an order among fragments of no relevance. */
const LEAST_RELEVANCE = 1e-9;

/** How much each source matters, as a positive number, from its relevance, the task, and what uses it. */
export function importanceOf(sources: readonly Source[], task = ""): number[] {
  const given = sources.flatMap(({ fragment }) => fragment.relevance ?? []);
  const mean = given.length > 0 ? sum(given) / given.length : 1;
  const matches = task ? matchTask(sources, task) : [];
  const own = sources.map(
    ({ fragment }, at) => ((fragment.relevance ?? mean) + LEAST_RELEVANCE) * TASK_BOOST ** ((matches[at] ?? 0) ** 2),
  );
  const rank = pageRank(linksOf(sources), own);
  const exponent = new Set(given).size > 1 ? TIE_BREAKING_EXPONENT : GRAPH_EXPONENT;
  return own.map((weight, at) => weight * (rank[at] / weight) ** exponent);
}
