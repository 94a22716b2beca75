const WRITTEN = /^\W{0,3}(?:doi\s?:?\s*)?\S{0,200}?\b(10\.\d{4,9}(?:\/|%2f)\S{1,1000})$/i;

/** A link's query or anchor. A DOI may itself hold "#", but not before a word. */
const LINK_TAIL = /[?&][\w.-]{1,40}=.*|#[a-z].*/;

/** The pages of a work that publishers put under its DOI. */
const PAGE = /(?<=\/.+)(\/(full|fulltext(\.html)?|abstract|meta|html|e?pdf)|\.full|\.pdf)$/;

const PUNCTUATION = '.,;:!?/،؛؟"\'»”’';
const OPENERS: Record<string, string> = { ')': '(', ']': '[', '}': '{', '>': '<' };

/** A DOI without the link, label or sentence around it. Any other text is left as it is. */
export function bareDoi(text: string): string {
  const found = WRITTEN.exec(text)?.[1];
  if (!found) return text;
  const doi = found
    .toLowerCase()
    .replace(LINK_TAIL, '')
    .replace(/%([2-7][\da-f])/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  return withoutPunctuation(doi).replace(PAGE, '');
}

/** A closing bracket belongs to the DOI when the DOI opened it. */
function withoutPunctuation(doi: string): string {
  const unopened = (closer: string): number =>
    doi.split(closer).length - doi.split(OPENERS[closer] ?? closer).length;
  const spare = new Map(Object.keys(OPENERS).map((closer) => [closer, unopened(closer)]));
  let end = doi.length;
  for (; ; end -= 1) {
    const sign = doi.charAt(end - 1);
    const count = spare.get(sign) ?? 0;
    if (count > 0) spare.set(sign, count - 1);
    else if (!sign || !PUNCTUATION.includes(sign)) return doi.slice(0, end);
  }
}
