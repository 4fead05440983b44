import { sentencesOf } from "../text/sentences.js";
import { type Claim, claimOf } from "./claim.js";
import { compareClaims, type Relation } from "./compare.js";
import { ASSENT, NOTATION, UNDECIDED } from "./cues.js";
import { findConclusion } from "./find.js";
import { literalOf } from "./literal.js";

/** What one message concludes. */
export interface Position {
  /** None, one, or for a message that announces none its opening and closing statements, the likelier first. */
  claims: Claim[];
  announced: boolean;
  /** Its data or code, unless it states its conclusion in words or by a notation. */
  literal?: string;
  /** It only says that it agrees. */
  assents: boolean;
}

/** Statements with this share of their words in common are the same sentence, varied. */
const ALIKE = 0.6;

export function positionOf(message: string): Position {
  const sentences = sentencesOf(message);
  const statements = findConclusion(sentences.map(({ text }) => text));
  const [main] = statements;
  const isInWords = main?.announced && main.sentences.every((at) => sentences[at].kind === "prose");
  const claims = statements.some(({ text }) => UNDECIDED.test(text)) ? [] : statements.map(({ text }) => claimOf(text));
  return {
    claims,
    announced: main?.announced ?? false,
    literal: isInWords || message.search(NOTATION) >= 0 ? undefined : literalOf(message),
    assents: statements.length === 0 && ASSENT.test(message.trimStart()),
  };
}

export function comparePositions(a: Position, b: Position): Relation {
  const [mainA, otherA] = a.claims;
  const [mainB, otherB] = b.claims;
  if (a.literal && b.literal) return a.literal === b.literal ? "agree" : "differ";
  if (!mainA || !mainB) return "unrelated";
  const main = compareClaims(mainA, mainB);
  if (otherA && otherB) {
    const other = compareClaims(otherA, otherB);
    // The same opening may be only the question, restated.
    const opensAlike = mainA.subject === mainB.subject && !mainA.result;
    if (other === "differ" && (opensAlike || areAlike(otherA, otherB))) return "differ";
  }
  // Two plain statements on different topics contradict nothing.
  const sharesTopic = mainA.words.some(({ term }) => term && mainB.words.some((word) => word.term === term));
  if (main === "differ" && !a.announced && !b.announced && !sharesTopic) return "unrelated";
  if (main !== "unrelated") return main;
  const crossed = [otherA && compareClaims(otherA, mainB), otherB && compareClaims(mainA, otherB)];
  return crossed.includes("agree") ? "agree" : "unrelated";
}

/**
 * Sorts positions into camps, by index. All in a camp agree with one of them and none contradicts another, so a vague
 * claim does not join two opposed ones.
 */
export function campsOf(positions: readonly Position[]): number[][] {
  const camps: { index: number; position: Position }[][] = [];
  for (const [index, position] of positions.entries()) {
    if (position.claims.length === 0 && !position.literal) continue;
    const camp = camps.find((members) => {
      const relations = members.map((member) => comparePositions(member.position, position));
      return relations.includes("agree") && !relations.includes("differ");
    });
    if (camp) camp.push({ index, position });
    else camps.push([{ index, position }]);
  }
  return camps.map((members) => members.map(({ index }) => index));
}

function areAlike(a: Claim, b: Claim): boolean {
  const words = new Set(a.words.map(({ text }) => text));
  return b.words.filter(({ text }) => words.has(text)).length >= ALIKE * Math.max(a.words.length, b.words.length);
}
