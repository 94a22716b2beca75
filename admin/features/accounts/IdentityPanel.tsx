import { Avatar, Stack } from '@mui/material';
import {
  DialogButton,
  type Fact,
  Facts,
  Ltr,
  Panel,
  RecordLink,
  Row,
  StatusChip,
  api,
  commonTexts,
  fileUrl,
  unwrap,
  useMe,
  useText,
} from 'makhbar/admin';
import { type Label, enumLabel, fieldsNamed, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { userModel } from '../../../model/generated/entities/user.ts';
import { texts } from './texts.ts';

const EDITABLE = ['name', 'language', 'avatar'].flatMap((name) => fieldsNamed(userModel, name));

export function IdentityPanel(): ReactNode {
  const [t, me] = [useText(), useMe()];
  const languages = findField(userModel, 'language')?.enumeration;
  const fact = (name: string, value: ReactNode): Fact[] =>
    value ? [{ label: t(findField(userModel, name)?.label as Label), value }] : [];
  const edit = (
    <DialogButton
      label={t(commonTexts.edit)}
      title={t(texts.profile)}
      fields={EDITABLE}
      submitLabel={t(commonTexts.save)}
      success={commonTexts.edited}
      initial={{ name: me.name, language: me.language, avatar: me.avatar }}
      changesOnly
      onSubmit={(body) => unwrap(api.PUT('/api/v1/me', { body }))}
    />
  );
  return (
    <Panel title={t(texts.identity)} actions={edit}>
      <Stack spacing={2.5}>
        <Avatar
          src={me.avatar ? fileUrl(me.avatar) : undefined}
          alt=""
          sx={{ width: 80, height: 80, fontSize: 32, bgcolor: 'primary.main' }}
        >
          {me.name.charAt(0)}
        </Avatar>
        <Facts
          facts={[
            ...fact('name', <bdi>{me.name}</bdi>),
            ...fact('username', <Ltr>{me.username}</Ltr>),
            ...fact('language', languages && t(enumLabel(languages, me.language))),
            ...fact('agency_id', me.agency && t(me.agency)),
            ...fact(
              'establishment_id',
              me.establishment_id && (
                <RecordLink resource="establishments" id={me.establishment_id} />
              ),
            ),
            ...fact(
              'searcher_id',
              me.searcher_id && <RecordLink resource="searchers" id={me.searcher_id} />,
            ),
            ...fact(
              'role_ids',
              <Row>
                {me.role_names.map((name) => (
                  <StatusChip key={name.fr} label={t(name)} />
                ))}
              </Row>,
            ),
          ]}
        />
      </Stack>
    </Panel>
  );
}
