import { Button, Link, Stack } from '@mui/material';
import { Facts, Panel, type Schemas, useAnnounce, useCan, useText } from 'makhbar/admin';
import type { Text } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { ScholarDialog } from './ScholarDialog.tsx';
import { ScopusDialog } from './ScopusDialog.tsx';
import { factsOf } from './facts.tsx';
import { texts } from './texts.ts';

type Details = Schemas['SearcherDetails'];

export function ProfileTab({
  details: { searcher, establishments, domains, career },
}: {
  details: Details;
}): ReactNode {
  const t = useText();
  const names = {
    establishments: establishments.map(({ name }) => name),
    domains: domains.map(({ name }) => name),
    grade_id: [career.grade],
    speciality_id: [career.speciality],
    diploma_id: [career.diploma],
    post_id: [career.post],
  };
  const panel = (title: Text, fields: string[]): ReactNode => {
    const facts = factsOf(t, searcherModel, searcher, fields, names);
    return (
      facts.length > 0 && (
        <Panel title={t(title)}>
          <Facts facts={facts} />
        </Panel>
      )
    );
  };
  const birth = searcher.birthday_presumed ? ['birthday', 'birthday_presumed'] : ['birthday'];
  return (
    <Stack spacing={2}>
      {panel(texts.personal, ['lastname', 'firstname', 'gender', ...birth, 'placebirth', 'tel'])}
      {panel(texts.career, [
        'establishments',
        'establishment_foreign',
        'quality',
        'grade_id',
        'speciality_id',
        'diploma_id',
        'post_id',
        'start_date',
        'end_date',
        'children',
      ])}
      <OnlineProfiles searcher={searcher} />
      {panel(texts.research, ['domains', 'keywords'])}
    </Stack>
  );
}

function OnlineProfiles({ searcher }: Pick<Details, 'searcher'>): ReactNode {
  const [t, can, announce] = [useText(), useCan(), useAnnounce()];
  const [shown, setShown] = useState<'scholar' | 'scopus'>();
  const { id, gs_id, scopus_id, orcid, researchgate } = searcher;
  const profiles = [
    [
      'Google Scholar',
      gs_id,
      `https://scholar.google.com/citations?user=${encodeURIComponent(gs_id ?? '')}`,
    ],
    ['ORCID', orcid, `https://orcid.org/${orcid}`],
    ['ResearchGate', researchgate, researchgate],
    [
      'Scopus',
      scopus_id,
      `https://www.scopus.com/authid/detail.uri?authorId=${encodeURIComponent(scopus_id ?? '')}`,
    ],
  ] as const;
  const close = (): void => setShown(undefined);
  return (
    <Panel
      title={t(texts.online)}
      actions={
        <>
          {can('outside-profiles.read') && (
            <Button
              variant="outlined"
              onClick={() => (gs_id ? setShown('scholar') : announce.warn(texts.noScholarId))}
            >
              {t(texts.scholar)}
            </Button>
          )}
          {can('scopus-records.read') && (
            <Button variant="outlined" onClick={() => setShown('scopus')}>
              {t(texts.scopusHistory)}
            </Button>
          )}
        </>
      }
    >
      <Facts
        facts={profiles.map(([label, identifier, href]) => ({
          label,
          value:
            identifier && href ? (
              <Link
                href={href}
                target="_blank"
                rel="noreferrer"
                dir="ltr"
                sx={{ overflowWrap: 'anywhere' }}
              >
                {identifier}
              </Link>
            ) : (
              '—'
            ),
        }))}
      />
      {shown === 'scholar' && <ScholarDialog searcherId={id} onClose={close} />}
      {shown === 'scopus' && <ScopusDialog searcherId={id} onClose={close} />}
    </Panel>
  );
}
