import { Alert, Button, Link, Stack } from '@mui/material';
import { FormFields, useSchemaForm, useText } from 'makhbar/admin';
import type { Field, Values } from 'makhbar/model';
import { type ReactNode, useEffect } from 'react';
import { FormProvider } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { texts } from './texts.ts';

interface Props {
  fields: Field[];
  initial?: Values;
  submitLabel: string;
  onSubmit(values: Values): Promise<unknown>;
  /** The inputs, when one column of them will not do. */
  children?: ReactNode;
}

export function PublicForm({
  fields,
  initial = {},
  submitLabel,
  onSubmit,
  children,
}: Props): ReactNode {
  const { form, failure, submit } = useSchemaForm({ fields, rules: [] }, initial, onSubmit);
  const first = fields[0]?.name;
  // The button of the step before held the focus, and is gone.
  useEffect(() => {
    if (first && !document.activeElement?.matches('a, button, input, h1')) form.setFocus(first);
  }, [first, form]);
  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2.5} onSubmit={submit}>
        {children ?? <FormFields fields={fields} single />}
        {failure && <Alert severity="error">{failure}</Alert>}
        <Button
          type="submit"
          variant="contained"
          size="large"
          loading={form.formState.isSubmitting}
        >
          {submitLabel}
        </Button>
      </Stack>
    </FormProvider>
  );
}

export function BackToSignIn(): ReactNode {
  const t = useText();
  return (
    <Link component={RouterLink} to="/login" sx={{ display: 'inline-block', mt: 3 }}>
      {t(texts.backToSignIn)}
    </Link>
  );
}
