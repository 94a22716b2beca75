import { Type } from 'makhbar/api';
import { FORMATS } from 'makhbar/model';
import { type Work, kindNamed, pageRange, parseName, toWork } from '../../works/public.ts';
import { type Env, type Service, getJson, maybe } from './service.ts';

/** Registers the DOIs of arXiv, Zenodo and most repositories. */
const DATACITE: Service = {
  name: 'DataCite',
  address: ['DATACITE_URL', 'https://api.datacite.org'],
  gapMs: 100,
  credentials: () => ({}),
};

const Text = maybe(Type.String());
const Creator = Type.Object({
  name: Text,
  nameType: Text,
  familyName: Text,
  givenName: Text,
  nameIdentifiers: maybe(Type.Array(Type.Object({ nameIdentifier: Text }))),
});
const Attributes = Type.Object({
  titles: maybe(Type.Array(Type.Object({ title: Text, titleType: Text }))),
  creators: maybe(Type.Array(Creator)),
  publicationYear: maybe(Type.Union([Type.Integer(), Type.String()])),
  publisher: Text,
  types: maybe(Type.Object({ resourceTypeGeneral: Text })),
  container: maybe(
    Type.Object({
      title: Text,
      identifier: Text,
      identifierType: Text,
      volume: Text,
      issue: Text,
      firstPage: Text,
      lastPage: Text,
    }),
  ),
  url: Text,
});
const Reply = Type.Object({ data: Type.Object({ attributes: Attributes }) });

export async function dataCiteWork(env: Env, doi: string): Promise<Work> {
  const { data } = await getJson(
    env,
    DATACITE,
    { path: `/dois/${encodeURIComponent(doi)}` },
    Reply,
  );
  const { titles, creators, publicationYear, publisher, types, container, url } = data.attributes;
  const title = (type: string): string | null | undefined =>
    titles?.find(({ titleType }) => (titleType ?? '') === type)?.title;
  return toWork({
    kind: kindNamed(types?.resourceTypeGeneral),
    title: [title('') ?? titles?.[0]?.title, title('Subtitle')].filter(Boolean).join(': '),
    authors: (creators ?? []).map(({ name, nameType, familyName, givenName, nameIdentifiers }) => {
      const orcid = nameIdentifiers
        ?.map(({ nameIdentifier }) => FORMATS.orcid.tidy(nameIdentifier ?? ''))
        .find(FORMATS.orcid.accepts);
      if (nameType === 'Organizational') return { family: name ?? '', given: '' };
      const parts =
        familyName && givenName
          ? { family: familyName, given: givenName }
          : parseName(name ?? familyName ?? '');
      return { ...parts, ...(orcid && { orcid }) };
    }),
    year: publicationYear,
    doi,
    url,
    venue: container?.title,
    issns: container?.identifierType?.endsWith('ISSN') ? container.identifier : undefined,
    volume: container?.volume,
    issue: container?.issue,
    pages: pageRange(container?.firstPage, container?.lastPage),
    publisher,
  });
}
