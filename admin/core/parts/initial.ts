/** The letter that stands for a name in a badge. The Arabic article is skipped, or most names would share it. */
export function initialOf(name: string): string {
  return /(?:ال(?=\p{L}{2}))?(\p{L})/u.exec(name)?.[1]?.toUpperCase() ?? '';
}
