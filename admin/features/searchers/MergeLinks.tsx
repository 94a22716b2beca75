import { Alert, Typography } from '@mui/material';
import { Panel, type Schemas, SimpleTable, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

const COUNTS = ['moved', 'joined', 'detached', 'blocked'] as const;

export function MergeLinks({ links }: Pick<Schemas['Merge'], 'links'>): ReactNode {
  const t = useText();
  const counts = COUNTS.filter((count) => links.some((link) => link[count] > 0));
  return (
    <>
      {counts.includes('blocked') && <Alert severity="error">{t(texts.blockedHelp)}</Alert>}
      <Panel title={t(texts.links)} flush={links.length > 0}>
        {links.length === 0 ? (
          <Typography color="textSecondary">{t(texts.noLinks)}</Typography>
        ) : (
          <SimpleTable
            label={t(texts.links)}
            rows={links}
            columns={[
              { title: '', render: (link) => `${t(link.label)} · ${t(link.field_label)}` },
              ...counts.map((count) => ({
                title: t(texts[count]),
                numeric: true,
                render: (link: (typeof links)[number]) => link[count],
              })),
            ]}
          />
        )}
      </Panel>
    </>
  );
}
