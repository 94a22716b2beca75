import { Alert, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  FormFields,
  Loaded,
  Ltr,
  api,
  forgetDraft,
  unwrap,
  useDraft,
  useText,
} from 'makhbar/admin';
import { type Field, type Label, type Values, fieldsNamed, fill } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { registrationModel } from '../../../model/generated/entities/registration.ts';
import {
  PublicForm,
  texts as accountTexts,
  useNewPassword,
} from '../../platform/accounts/public.ts';
import { type Verified, useProgress } from './progress.ts';
import { texts } from './texts.ts';

const named = (...names: string[]): Field[] =>
  names.flatMap((name) => fieldsNamed(registrationModel, name));
const PERSON = named('lastname', 'firstname', 'gender', 'birthday', 'quality', 'tel');
const CONSENT: Field = {
  name: 'consent',
  kind: 'boolean',
  label: fill(texts.consent),
  required: true,
};

export function DetailsStep({ email, verified }: { email: string; verified: Verified }): ReactNode {
  const [t, [, advance]] = [useText(), useProgress()];
  const draftKey = `registration ${email}`;
  const account = [...named('username'), useNewPassword(accountTexts.password)];
  const query = useQuery({
    queryKey: ['registration establishments'],
    queryFn: () => unwrap(api.GET('/api/v1/auth/registration/establishments')),
  });
  async function register({ password, consent, ...details }: Values): Promise<void> {
    const body = {
      proof: verified.proof,
      password: String(password),
      consent: consent === true,
      details,
    };
    advance({ outcome: await unwrap(api.POST('/api/v1/auth/registration', { body })) });
    forgetDraft(draftKey);
  }
  return (
    <Loaded query={query}>
      {(establishments) => {
        const own = establishments.find(({ id }) => id === verified.establishment_id);
        const person = own ? PERSON : [...PERSON, ...placeFields(establishments)];
        return (
          <PublicForm
            fields={[...person, ...account, CONSENT]}
            submitLabel={t(texts.submit)}
            onSubmit={register}
          >
            <KeptThroughReload draftKey={draftKey} />
            <Alert
              severity="success"
              action={
                <Button color="inherit" onClick={() => advance({})}>
                  {t(texts.restart)}
                </Button>
              }
              sx={{ overflowWrap: 'anywhere' }}
            >
              {t(texts.verified)} <Ltr>{email}</Ltr>
              {own && <div>{t(own.name)}</div>}
              {verified.known_as && <div>{t(texts.knownAs, { name: verified.known_as })}</div>}
            </Alert>
            <Typography variant="h2">{t(texts.you)}</Typography>
            <FormFields fields={person} />
            <Typography variant="h2">{t(texts.yourAccount)}</Typography>
            <FormFields fields={account} />
            <FormFields fields={[CONSENT]} single />
          </PublicForm>
        );
      }}
    </Loaded>
  );
}

function KeptThroughReload({ draftKey }: { draftKey: string }): null {
  // The context gives a new object at each render, which would restore the draft again.
  const [form] = useState(useFormContext());
  useDraft(draftKey, form);
  return null;
}

/** A visitor cannot read establishments as records, so their names are offered as plain choices. */
function placeFields(establishments: { id: number; name: Label }[]): Field[] {
  const values = establishments.map(({ id, name }) => ({ value: id, label: name }));
  return named('establishment_id', 'establishment_foreign').map(({ reference, ...field }) =>
    reference
      ? { ...field, kind: 'enum', enumeration: { name: field.name, label: field.label, values } }
      : field,
  );
}
