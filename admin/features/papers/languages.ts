import { site } from 'makhbar/model';

/** Official papers are issued in French and Arabic. A site that offers neither gets French. */
export function paperLanguages(): ('fr' | 'ar')[] {
  const offered = site.languages.filter((language) => language !== 'en');
  return offered.length > 0 ? offered : ['fr'];
}
