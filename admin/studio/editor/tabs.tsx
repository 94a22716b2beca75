// The tabs of an entity. Each takes some keywords, and the settings have all the others.
import { Box, Button, Stack } from '@mui/material';
import type { Text, Values } from 'makhbar/model';
import { type ComponentType, type ReactNode, use } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { Panel } from '../../core/parts/Page.tsx';
import { EmptyState } from '../../core/parts/states.tsx';
import type { Outline } from '../api.ts';
import { EntityDiagram } from '../diagram/EntityDiagram.tsx';
import { WorkflowDiagram } from '../diagram/WorkflowDiagram.tsx';
import { valuesOf, withKey } from '../json.ts';
import { KeywordsForm, MetaInput } from '../meta/KeywordsForm.tsx';
import { FormContext } from '../meta/context.ts';
import { JsonInput } from '../meta/inputs.tsx';
import type { Meta } from '../meta/shapes.ts';
import { texts } from '../texts.ts';
import { isEntity, nameOf } from '../words.ts';
import { useWorkbench } from '../workbench.tsx';
import { FieldList } from './FieldList.tsx';
import { GrantMatrix } from './GrantMatrix.tsx';
import { Preview } from './Preview.tsx';
import { withWorkflow } from './templates.ts';

export interface TabProps {
  documentKey: string;
  meta: Meta;
  value: Values;
  /** As it was last built. */
  entity?: Outline['entities'][number];
  onChange(schema: Values): void;
}

interface Tab {
  label: Text;
  component: ComponentType<TabProps>;
  keywords?: string[];
}

const RULES = ['x-rules', 'x-unique', 'x-triggers'];
const RIGHTS = ['x-scopes', 'x-actions'];
/** They say which file this is. */
const IDENTITY = ['$schema', '$id', 'x-extends'];

const ENTITY_TABS: Record<string, Tab> = {
  fields: { label: texts.fields, component: Fields, keywords: ['properties', 'required'] },
  workflow: { label: texts.workflow, component: Workflow, keywords: ['x-workflow'] },
  rules: { label: texts.rules, component: Rules, keywords: RULES },
  rights: { label: texts.rights, component: Rights, keywords: ['x-grants', ...RIGHTS] },
  settings: { label: texts.settings, component: Settings },
  links: { label: texts.links, component: Links },
  json: { label: texts.json, component: Json },
};
const ENUMERATION_TABS: Record<string, Tab> = {
  settings: { label: texts.choices, component: Choices },
  json: { label: texts.json, component: Json },
};

export function tabsOf(key: string): Record<string, Tab> {
  return isEntity(key) ? ENTITY_TABS : ENUMERATION_TABS;
}

/** The tab that shows what lies at a pointer. */
export function tabAt(key: string, pointer: string): string {
  const keyword = pointer.split('/')[1] ?? '';
  return (
    Object.entries(tabsOf(key)).find(([, tab]) => tab.keywords?.includes(keyword))?.[0] ??
    'settings'
  );
}

function Fields({ documentKey, value, entity, onChange }: TabProps): ReactNode {
  return (
    <Beside aside={<Preview model={entity?.model} />}>
      <FieldList documentKey={documentKey} holder={value} path={[]} onChange={onChange} />
    </Beside>
  );
}

function Workflow({ meta, value, entity, onChange }: TabProps): ReactNode {
  const [t, context, { metas }] = [useText(), use(FormContext), useWorkbench()];
  const workflow = value['x-workflow'];
  if (!workflow)
    return (
      <Panel>
        <EmptyState title={t(texts.noWorkflow)} help={t(texts.noWorkflowHelp)}>
          <Button variant="contained" onClick={() => onChange(withWorkflow(value))}>
            {t(texts.addWorkflow)}
          </Button>
        </EmptyState>
      </Panel>
    );
  const name = String(valuesOf(workflow).field);
  const field = valuesOf(valuesOf(value.properties)[name]);
  const states = (
    <FormContext value={{ ...context, type: field.type }}>
      <MetaInput
        meta={metas['enum.schema.json']?.properties?.oneOf ?? {}}
        label={t(texts.states)}
        path={['properties', name, 'oneOf']}
        value={field.oneOf}
        onChange={(oneOf) =>
          onChange({ ...value, properties: withKey(value.properties, name, { ...field, oneOf }) })
        }
      />
    </FormContext>
  );
  return (
    <Stack spacing={2}>
      {entity?.model.workflow && (
        <Panel flush>
          <WorkflowDiagram model={entity.model} />
        </Panel>
      )}
      <Beside aside={Boolean(field.oneOf) && <Panel>{states}</Panel>}>
        <Panel>
          <KeywordsForm
            meta={meta.properties?.['x-workflow'] ?? {}}
            path={['x-workflow']}
            value={workflow}
            onChange={(next) => onChange({ ...value, 'x-workflow': next })}
          />
          <Button
            color="error"
            sx={{ mt: 2 }}
            onClick={() => onChange(withKey(value, 'x-workflow', undefined))}
          >
            {t(texts.removeWorkflow)}
          </Button>
        </Panel>
      </Beside>
    </Stack>
  );
}

function Rules({ meta, value, entity, onChange }: TabProps): ReactNode {
  return (
    <Beside aside={<Preview model={entity?.model} />}>
      <Panel>
        <KeywordsForm {...{ meta, value, onChange }} path={[]} only={RULES} />
      </Panel>
    </Beside>
  );
}

function Rights({ meta, value, entity, onChange }: TabProps): ReactNode {
  return (
    <Stack spacing={2}>
      {entity && (
        <Panel>
          <GrantMatrix
            entity={entity}
            grants={valuesOf(value['x-grants'])}
            onChange={(grants) => onChange(withKey(value, 'x-grants', grants))}
          />
        </Panel>
      )}
      <Panel>
        <KeywordsForm {...{ meta, value, onChange }} path={[]} only={RIGHTS} />
      </Panel>
    </Stack>
  );
}

function Settings({ meta, value, entity, onChange }: TabProps): ReactNode {
  const elsewhere = Object.values(ENTITY_TABS).flatMap(({ keywords = [] }) => keywords);
  return (
    <Beside aside={<Preview model={entity?.model} />}>
      <Panel>
        <KeywordsForm
          {...{ meta, value, onChange }}
          path={[]}
          except={[...IDENTITY, 'type', ...elsewhere]}
        />
      </Panel>
    </Beside>
  );
}

function Choices({ meta, value, onChange }: TabProps): ReactNode {
  return (
    <Panel>
      <KeywordsForm
        {...{ meta, value, onChange }}
        path={[]}
        except={[...IDENTITY, 'type']}
        usual={value.enum ? [] : ['oneOf']}
      />
    </Panel>
  );
}

function Links({ documentKey }: TabProps): ReactNode {
  return (
    <Panel flush>
      <EntityDiagram names={[nameOf(documentKey)]} inward />
    </Panel>
  );
}

function Json({ value, onChange }: TabProps): ReactNode {
  const t = useText();
  return (
    <JsonInput
      meta={{}}
      label={t(texts.json)}
      path={[]}
      value={value}
      onChange={(next) => onChange(valuesOf(next))}
    />
  );
}

function Beside({ aside, children }: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 3,
        alignItems: 'start',
        gridTemplateColumns: {
          xs: 'minmax(0, 1fr)',
          lg: aside ? 'repeat(2, minmax(0, 1fr))' : undefined,
        },
      }}
    >
      {children}
      {aside}
    </Box>
  );
}
