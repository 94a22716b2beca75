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
  initialOf,
  unwrap,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import {
  type Field,
  type Label,
  type Values,
  enumLabel,
  fieldsNamed,
  findField,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { userModel } from '../../../model/generated/entities/user.ts';
import { texts } from './texts.ts';

const EDITABLE = ['name', 'language', 'avatar'].flatMap((name) => fieldsNamed(userModel, name));

export function IdentityPanel(): ReactNode {
  const [t, me, can] = [useText(), useMe(), useCan()];
  const languages = findField(userModel, 'language')?.enumeration;
  const fact = (name: string, value: ReactNode): Fact[] =>
    value ? [{ label: t(findField(userModel, name)?.label as Label), value }] : [];
  const referenceOf = ({ name, reference }: Field): ReactNode => {
    const account: Values = me;
    const [id, label] = [account[name], account[name.replace(/_id$/, '')] as Label | null];
    if (!reference || typeof id !== 'number' || !label) return null;
    if (!can(`${reference.resource}.read`)) return t(label);
    return (
      <RecordLink resource={reference.resource} id={id}>
        {t(label)}
      </RecordLink>
    );
  };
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
          {initialOf(me.name)}
        </Avatar>
        <Facts
          facts={[
            ...fact('name', <bdi>{me.name}</bdi>),
            ...fact('username', <Ltr>{me.username}</Ltr>),
            ...fact('language', languages && t(enumLabel(languages, me.language))),
            ...userModel.fields.flatMap((field) => fact(field.name, referenceOf(field))),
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
