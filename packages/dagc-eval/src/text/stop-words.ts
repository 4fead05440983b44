const STOP_WORDS = new Set(
  `a an the this that these those it its i we you they he she me us my our your their is are was were be been being am
  has have had do does did will would shall to of in on at by for from with as into and or but so if then than there
  here also just ll s ve re d m`.split(/\s+/),
);

/** A word that a sentence can lose and still say the same. */
export const isStopWord = (word: string): boolean => STOP_WORDS.has(word.toLowerCase());
