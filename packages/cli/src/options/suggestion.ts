import { closestMatch } from 'leven';

/** A sentence, with a leading space, that offers the candidate nearest to a mistyped word; or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const byLowerCase = new Map([...candidates].map((candidate) => [candidate.toLowerCase(), candidate]));
  const nearest = closestMatch(word.toLowerCase(), [...byLowerCase.keys()], { maxDistance: word.length > 2 ? 2 : 0 });
  return nearest === undefined ? '' : ` Did you mean ${byLowerCase.get(nearest)}?`;
}
