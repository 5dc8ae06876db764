// Refusing someone's real name is worse than missing a rude one, which players can report. So most
// words count only when they stand alone, and those that are also names do not count at all.

import {
  DataSet,
  englishDataset,
  englishRecommendedBlacklistMatcherTransformers,
  parseRawPattern,
  RegExpMatcher,
  toAsciiLowerCaseTransformer,
} from "obscenity";

/** The package's words that are names too, or that it also finds in names such as Fu and Bich. */
const ALSO_NAMES = (
  "abeed abo anal bitch boob chink cock dick dyke fag felch fuck hooker kike negro nigger porn " +
  "scat semen tit wank"
).split(" ");

/**
 * Rude even inside a longer word. In a pattern, `|` is the edge of a word, and a doubled letter is
 * single unless it is b, e, g, l, o or s.
 */
const ANYWHERE = (
  "fuck fvck f*ck phuck |fck| |fcuk fucing bitch| bitches bitchy bitchin |cunt| |cunts| cuntface " +
  "nigger| niggers nigga| niggas niggaz faggot asshole arsehole asshat asswipe dumbass jackass " +
  "fatass bullshit dipshit shithead shitface shithole |shity| dickhead dickface bigdick mydick " +
  "cocksuck bigcock mycock |wanker blowjob handjob dildo pornhub pornstar |porno| |boobs| " +
  "|boobies| |tits| |tities| |jiz|"
).split(" ");

const PHRASES = /\b(big|my|suck|sucks) (dick|cock)\b|\b(dick|cock) (head|face|sucker)\b/i;

const blacklistMatcherTransformers = englishRecommendedBlacklistMatcherTransformers;

const anywhere = new RegExpMatcher({
  blacklistedTerms: ANYWHERE.map((text, id) => ({ id, pattern: parseRawPattern(text) })),
  whitelistedTerms: ["snigger"],
  whitelistMatcherTransformers: [toAsciiLowerCaseTransformer()],
  blacklistMatcherTransformers,
});

const alone = new RegExpMatcher({
  blacklistedTerms: new DataSet<{ originalWord: string }>().addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => ALSO_NAMES.includes(metadata?.originalWord ?? ""))
    .build().blacklistedTerms,
  blacklistMatcherTransformers,
});

/** Whether `text` has a plainly rude English word, however it is cased, spaced or spelled in digits. */
export function isRude(text: string): boolean {
  const plain = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?<=(?<![\p{L}\p{N}])\p{L})[ ._-](?=\p{L}(?![\p{L}\p{N}]))/gu, "");
  const words = plain.split(/[^\p{L}\p{M}\p{N}@$*]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .flatMap((word) => [word, word.replace(/^\d+|\d+$/g, "")])
    .filter((word, index, all) => word !== all[index - 1]);
  return PHRASES.test(words.join(" ")) ||
    [plain, ...words].some((part) => anywhere.hasMatch(part)) ||
    [...plain.split(" "), ...words].some(isRudeAlone);
}

function isRudeAlone(word: string): boolean {
  // With accents or in another script it is another language's word, and in digits it is a number.
  if (!/^[ -~]*$/.test(word) || !/[a-z]/i.test(word)) return false;
  // It may be plural or drawn out. One doubled letter makes another word, as in Twatt.
  return alone.getAllMatches(word).some(({ startIndex, endIndex }) =>
    startIndex === 0 && /^(.)(\1{2,})?s?$/i.test(word.slice(endIndex))
  );
}
