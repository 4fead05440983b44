declare module "lexrank.js/src/utils.js" {
  export function pageRank(sentences: readonly string[]): { weight: number }[];
}
