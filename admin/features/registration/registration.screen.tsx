import { Alert, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  DialogButton,
  Panel,
  RecordLink,
  RecordValue,
  type Schemas,
  SimpleTable,
  StatusChip,
  api,
  commonTexts,
  defineScreen,
  unwrap,
  useRecords,
  useText,
} from 'makhbar/admin';
import { type AnyRecord, type Label, type Values, fieldsNamed, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import {
  type RegistrationRecord,
  registrationModel,
} from '../../../model/generated/entities/registration.ts';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { texts } from './texts.ts';

type Props = { record: RegistrationRecord };
type Namesake = Schemas['Namesake'];

const DOUBTS = { other_identity: texts.otherIdentity, changed: texts.addressChanged };

export default defineScreen(registrationModel, {
  banners: [Namesakes],
  buttons: { accept: Accept },
});

function Accept({ record }: Props): ReactNode {
  const t = useText();
  const namesakes = useNamesakes(record);
  const isDoubtful = namesakes.length > 0 && record.searcher_id === null;
  return (
    <DialogButton
      label={t(texts.accept)}
      button={{ variant: 'contained' }}
      success={commonTexts.done}
      fields={['username', 'searcher_id'].flatMap((name) => fieldsNamed(registrationModel, name))}
      initial={{ username: record.username, searcher_id: record.searcher_id }}
      records={[record]}
      onSubmit={(values) => accept(record, values)}
    >
      <AddressDoubt namesakes={namesakes} />
      {isDoubtful && <Typography color="error">{t(texts.mayDuplicate)}</Typography>}
    </DialogButton>
  );
}

/** The records that the applicant may already have, so that accepting makes no duplicate. */
function Namesakes({ record }: Props): ReactNode {
  const t = useText();
  const namesakes = useNamesakes(record);
  const { records } = useRecords(
    'searchers',
    namesakes.map(({ id }) => id),
  );
  if (namesakes.length === 0) return null;
  const facts = ['birthday', 'email', 'establishments'].map((name) => ({
    title: t(findField(searcherModel, name)?.label as Label),
    render({ id }: Namesake): ReactNode {
      const searcher: AnyRecord | undefined = records.find((one) => one.id === id);
      return searcher && <RecordValue model={searcherModel} record={searcher} name={name} />;
    },
  }));
  return (
    <Panel flush title={t(texts.namesakes)}>
      <AddressDoubt namesakes={namesakes} />
      <SimpleTable
        label={t(texts.namesakes)}
        rows={namesakes}
        columns={[
          {
            title: t(searcherModel.label),
            render: ({ id, likely, address }) => (
              <>
                <RecordLink resource="searchers" id={id} />{' '}
                {likely && <StatusChip tone="warning" label={t(texts.likely)} />}{' '}
                {address && <StatusChip tone="info" label={t(texts.sameAddress)} />}
              </>
            ),
          },
          ...facts,
          {
            title: '',
            numeric: true,
            render: ({ id, has_account }) =>
              has_account ? (
                t(texts.hasAccount)
              ) : (
                <DialogButton
                  label={t(texts.acceptAndLink)}
                  success={commonTexts.done}
                  records={[record]}
                  onSubmit={({ version }) => accept(record, { searcher_id: id, version })}
                >
                  <Typography>{t(texts.linkWarning)}</Typography>
                </DialogButton>
              ),
          },
        ]}
      />
    </Panel>
  );
}

/** Why the record that holds the applicant's address was not handed over at once. */
function AddressDoubt({ namesakes }: { namesakes: Namesake[] }): ReactNode {
  const t = useText();
  const address = namesakes.find((one) => one.address)?.address;
  if (!address || address === 'agrees') return null;
  return <Alert severity="warning">{t(DOUBTS[address])}</Alert>;
}

function useNamesakes({ id, allowed }: RegistrationRecord): Namesake[] {
  const enabled = allowed?.includes('accept') === true;
  const { data = [] } = useQuery({
    queryKey: ['namesakes', id],
    queryFn: () =>
      unwrap(api.GET('/api/v1/registrations/{id}/namesakes', { params: { path: { id } } })),
    enabled,
  });
  return enabled ? data : [];
}

function accept({ id }: RegistrationRecord, body: Values): Promise<unknown> {
  return unwrap(api.POST('/api/v1/registrations/{id}/accept', { params: { path: { id } }, body }));
}
