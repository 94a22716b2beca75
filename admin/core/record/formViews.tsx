import { Alert } from '@mui/material';
import { type AnyRecord, type Field, type Values, fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { RecordContextProvider, useResourceContext } from 'react-admin';
import { Navigate, useLocation, useNavigate, useParams, useSearchParams } from 'react-router-dom';
import { useResource } from '../blueprint.ts';
import { useProspect } from '../data/useProspect.ts';
import { recordPath } from '../fields/RecordLink.tsx';
import { RecordForm } from '../forms/RecordForm.tsx';
import { useText } from '../i18n/useText.ts';
import { lastAddressOf } from '../list/memory.ts';
import { Page } from '../parts/Page.tsx';
import { Loaded, Loading } from '../parts/states.tsx';
import { useCan, useMe } from '../session/session.ts';
import { texts } from './texts.ts';
import { useRecord } from './useRecord.ts';

export function EditView(): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const { model } = useResource(useResourceContext() ?? '');
  return (
    <Loaded query={useRecord(model, useParams().id)}>
      {(record) => {
        const leave = (): void => void navigate(recordPath(model.resource, record.id));
        return (
          <Page
            title={t(texts.editing, { name: record.display })}
            titles={fill(texts.editing, { name: record.display })}
            subtitle={t(model.label)}
          >
            {record.allowed?.includes('update') ? (
              <RecordContextProvider value={record}>
                <RecordForm
                  resource={model.resource}
                  record={record as AnyRecord}
                  onSaved={leave}
                  onCancel={leave}
                />
              </RecordContextProvider>
            ) : (
              <Alert severity="warning">{t(texts.notEditable)}</Alert>
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}

export function CreateView(): ReactNode {
  const [t, navigate, { state }, [parameters]] = [
    useText(),
    useNavigate(),
    useLocation(),
    useSearchParams(),
  ];
  const { resource, label, fields } = useResource(useResourceContext() ?? '').model;
  const source = sourceOf(parameters);
  const prospect = useProspect(resource, source);
  const preset = { ...homeOf(useMe(), fields), ...prospect?.values, ...source };
  if (!useCan()(`${resource}.create`)) return <Navigate to="/error/401" replace />;
  const leave = (path: string): void =>
    void (state?.returns ? navigate(-1) : navigate(path, { replace: true }));
  return (
    <Page title={t(texts.newRecord, { label })} titles={fill(texts.newRecord, { label })}>
      {prospect ? (
        <RecordForm
          resource={resource}
          preset={preset}
          starred={prospect.fields.length === 1 ? prospect.fields : undefined}
          onSaved={({ id }) => leave(recordPath(resource, id))}
          onCancel={() => leave(lastAddressOf(`/${resource}`))}
        />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

/** A record that must belong somewhere, such as to a department, starts in the user's own. */
function homeOf(me: ReturnType<typeof useMe>, fields: Field[]): Values {
  const own: Values = Object.fromEntries(
    me.affiliations?.map(({ entity, id }) => [entity, id]) ?? [],
  );
  return Object.fromEntries(
    fields
      .filter(
        ({ kind, required, hidden, readOnly }) =>
          kind === 'reference' && required && !hidden && !readOnly,
      )
      .map(({ name, reference }) => [name, own[reference?.entity ?? '']])
      .filter(([, id]) => id != null),
  );
}

/** The values that a link asks for. A link that was cut short opens an empty form. */
function sourceOf(parameters: URLSearchParams): Values {
  try {
    return JSON.parse(parameters.get('source') ?? '{}');
  } catch {
    return {};
  }
}
