/**
 * French sets a space inside « » and before : ; ? !, at which a line must not break. Texts are
 * written and stored with ordinary spaces, and pass through this when they are shown.
 */
export function bindPunctuation(text: string): string {
  return text.replace(/ ([:;?!»])/g, '\u00a0$1').replaceAll('« ', '«\u00a0');
}
