import { Button } from '@mui/material';
import { DialogButton, defineScreen, useText } from 'makhbar/admin';
import { type Field, fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { type SearcherRecord, searcherModel } from '../../../model/generated/entities/searcher.ts';
import { LookalikeWarning } from './LookalikeWarning.tsx';
import { OWN_RECORD_PATH, mergePath } from './paths.ts';
import { texts } from './texts.ts';

const DUPLICATE: Field = {
  name: 'duplicate_id',
  kind: 'reference',
  label: fill(texts.duplicate),
  required: true,
  reference: { entity: 'searcher', resource: 'searchers', onDelete: 'restrict' },
};

export default defineScreen(searcherModel, {
  formBanners: [LookalikeWarning],
  actions: [ProposeButton, MergeButton],
});

function ProposeButton({ record: { allowed = [] } }: { record: SearcherRecord }): ReactNode {
  const t = useText();
  return (
    allowed.includes('propose') &&
    !allowed.includes('update') && (
      <Button variant="contained" component={Link} to={OWN_RECORD_PATH}>
        {t(texts.propose)}
      </Button>
    )
  );
}

function MergeButton({ record: { id, allowed } }: { record: SearcherRecord }): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  return (
    allowed?.includes('merge') && (
      <DialogButton
        label={t(texts.merge)}
        fields={[DUPLICATE]}
        submitLabel={t(texts.compare)}
        onSubmit={async ({ duplicate_id }) => navigate(mergePath(id, Number(duplicate_id)))}
      />
    )
  );
}
