import { Box, Button, Card, Tab, Tabs } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  FieldEditor,
  Loaded,
  Page,
  api,
  unwrap,
  useAddress,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import { type Field, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import {
  type PaperTemplateRecord,
  paperTemplateModel,
} from '../../../model/generated/entities/paper_template.ts';
import { paperKindEnum } from '../../../model/generated/enums/paper_kind.ts';
import { DIRECTORATE } from '../campaigns/public.ts';
import { Stationery } from './Stationery.tsx';
import { TemplateForm } from './TemplateForm.tsx';
import { texts } from './texts.ts';

const AGENCY = findField(paperTemplateModel, 'agency_id') as Field;

export default function TemplatesPage(): ReactNode {
  const [t, can, me] = [useText(), useCan(), useMe()];
  const [address, change] = useAddress();
  const agencyId = Number(address.get('agency') ?? me.agency_id ?? DIRECTORATE);
  const kinds = paperKindEnum.values;
  const kind = kinds.find(({ value }) => value === address.get('kind'))?.value ?? 'convention';
  const issued = can('issued-papers.read') && (
    <Button variant="outlined" component={Link} to="/issued-papers">
      {t(texts.issued)}
    </Button>
  );
  return (
    <Page title={t(texts.templates)} subtitle={t(texts.templatesHelp)} actions={issued}>
      {can('agencies.rename') && (
        <Box sx={{ maxWidth: 320 }}>
          <FieldEditor
            field={AGENCY}
            label={t(AGENCY.label)}
            value={agencyId}
            onChange={(id) => id !== null && change({ agency: id })}
          />
        </Box>
      )}
      <Stationery agencyId={agencyId} />
      <Card>
        <Tabs
          value={kind}
          onChange={(_, next) => change({ kind: next })}
          variant="scrollable"
          aria-label={t(texts.templates)}
          sx={{ borderBottom: 1, borderColor: 'divider' }}
        >
          {kinds.map(({ value, label }) => (
            <Tab key={value} value={value} label={t(label)} />
          ))}
        </Tabs>
        <Template key={`${agencyId} ${kind}`} agencyId={agencyId} kind={String(kind)} />
      </Card>
    </Page>
  );
}

function Template({ agencyId, kind }: { agencyId: number; kind: string }): ReactNode {
  const defaults = useQuery({
    queryKey: ['paper-templates', 'defaults'],
    queryFn: () => unwrap(api.GET('/api/v1/paper-templates/defaults')),
  });
  const stored = useGetList<PaperTemplateRecord>(
    paperTemplateModel.resource,
    { filter: { agency_id: agencyId, kind } },
    { gcTime: 0 },
  );
  return (
    <Loaded query={defaults}>
      {(all) => {
        const usual = all.find((one) => one.kind === kind);
        return (
          <Loaded query={stored}>
            {([own]) => usual && <TemplateForm key={own?.version} {...{ agencyId, usual, own }} />}
          </Loaded>
        );
      }}
    </Loaded>
  );
}
