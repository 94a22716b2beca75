import { type Context, invalidField } from 'makhbar/api';
import { FORMATS, fill, latinDigits } from 'makhbar/model';
import { CROSSREF, crossrefWork, crossrefWorks } from '../indexing/services/crossref.ts';
import { type LookupFailure, asFailure } from '../indexing/services/failure.ts';
import { ORCID, orcidWorks } from '../indexing/services/orcid.ts';
import type { Env } from '../indexing/services/service.ts';
import { obstacleTo } from '../indexing/sources.ts';
import { BIBLIOGRAPHY_LIMITS } from './limits.ts';
import { texts } from './texts.ts';
import { type Reading, doiIn } from './work.ts';

/** The works behind pasted text: one ORCID iD, or DOIs. */
export async function readIdentifiers(ctx: Context, pasted: string): Promise<Reading> {
  const { env } = ctx.app.settings;
  const text = latinDigits(pasted).trim();
  const orcid = FORMATS.orcid.tidy(text.replace(/^orcid( id)?\s*:?\s+|\/$/gi, ''));
  const isOrcid = FORMATS.orcid.accepts(orcid);
  const obstacle = await obstacleTo(ctx, isOrcid ? ORCID : CROSSREF);
  if (obstacle) throw obstacle;
  return isOrcid ? readOrcid(env, orcid) : readDois(env, text);
}

async function readOrcid(env: Env, orcid: string): Promise<Reading> {
  const listed = (await orcidWorks(env, orcid)).slice(0, BIBLIOGRAPHY_LIMITS.works);
  const found = await crossrefWorks(
    env,
    listed.flatMap(({ doi }) => doi ?? []),
  ).catch(asFailure);
  if (found instanceof Error)
    return {
      works: listed,
      errors: [{ line: 1, message: fill(texts.authorsNotCompleted, { reason: found.label }) }],
    };
  const works = listed.map((work) => {
    const full = found.find(({ doi }) => doi === work.doi);
    return full ? { ...full, title: full.title || work.title, year: full.year ?? work.year } : work;
  });
  return { works, errors: [] };
}

async function readDois(env: Env, text: string): Promise<Reading> {
  const wanted = text.split(/\r?\n/).flatMap((written, at) => {
    const dois = written
      .split(/\s+|[,;](?=10\.\d{4,9}\/|http)/)
      .flatMap((word) => doiIn(word) ?? []);
    const line = at + 1;
    if (dois.length > 0) return dois.map((doi) => ({ line, text: doi, isDoi: true }));
    return written.trim() ? [{ line, text: written.trim().slice(0, 80), isDoi: false }] : [];
  });
  const limit = BIBLIOGRAPHY_LIMITS.pastedDois;
  if (wanted.length > limit) throw invalidField('text', texts.tooManyIdentifiers, { limit });
  if (!wanted.some(({ isDoi }) => isDoi))
    throw invalidField('text', texts.notAnIdentifier, { text: wanted[0]?.text ?? '' });

  const reading: Reading = { works: [], errors: [] };
  let outage: LookupFailure | undefined;
  for (const { line, text, isDoi } of wanted) {
    const found = isDoi ? (outage ?? (await crossrefWork(env, text).catch(asFailure))) : undefined;
    if (!found) reading.errors.push({ line, message: fill(texts.notAnIdentifier, { text }) });
    else if (found instanceof Error) {
      reading.errors.push({
        line,
        message: fill(texts.lookupFailed, { text, reason: found.label }),
      });
      if (found.reason === 'unreachable' || found.reason === 'quota') outage = found;
    } else reading.works.push(found);
  }
  if (outage && reading.works.length === 0) throw outage;
  return reading;
}
