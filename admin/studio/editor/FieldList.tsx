import ExpandIcon from '@mui/icons-material/ExpandMoreOutlined';
import {
  Accordion,
  AccordionDetails,
  AccordionSummary,
  Alert,
  Box,
  Button,
  Checkbox,
  Chip,
  FormControlLabel,
  Stack,
  Typography,
} from '@mui/material';
import type { Values } from 'makhbar/model';
import { type ReactNode, use, useState } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { Row } from '../../core/parts/Page.tsx';
import { texts as common } from '../../core/texts.ts';
import { english } from '../english.tsx';
import { listOf, movedUp, valuesOf, withKey } from '../json.ts';
import { KeywordsForm } from '../meta/KeywordsForm.tsx';
import { FormContext, useProblem } from '../meta/context.ts';
import { wordsFor } from '../meta/keywordTexts.ts';
import { withoutField } from '../meta/shapes.ts';
import { texts } from '../texts.ts';
import { labelOf } from '../words.ts';
import { useWorkbench } from '../workbench.tsx';
import { NameButton } from './NameDialog.tsx';
import { KindPicker, NewFieldButton, useFieldMeta } from './NewFieldButton.tsx';
import { kindOf, usualKeywords, withKind, withLabelledChoices } from './kinds.ts';

interface Props {
  documentKey: string;
  /** An entity, the items of a child list, or an object. */
  holder: Values;
  path: string[];
  onChange(holder: Values): void;
}

export function FieldList(props: Props): ReactNode {
  const { holder, onChange } = props;
  const names = Object.keys(valuesOf(holder.properties));
  const [opened, setOpened] = useState<string>();
  const problem = useProblem([...props.path, 'properties'], false);
  return (
    <Stack spacing={1.5} useFlexGap>
      {problem && <Alert severity="error">{english(problem)}</Alert>}
      <div>
        {names.map((name) => (
          <FieldRow key={name} {...props} name={name} isOpen={opened === name} onOpen={setOpened} />
        ))}
      </div>
      <NewFieldButton
        taken={names}
        onAdd={(name, field) => {
          onChange({ ...holder, properties: withKey(holder.properties, name, field) });
          setOpened(name);
        }}
      />
    </Stack>
  );
}

interface RowProps extends Props {
  name: string;
  isOpen: boolean;
  onOpen(name?: string): void;
}

function FieldRow(props: RowProps): ReactNode {
  const { holder, name, isOpen, onOpen } = props;
  const t = useText();
  const field = valuesOf(valuesOf(holder.properties)[name]);
  const problem = useProblem([...props.path, 'properties', name]);
  return (
    <Accordion
      disableGutters
      variant="outlined"
      expanded={isOpen}
      onChange={() => onOpen(isOpen ? undefined : name)}
      slotProps={{ transition: { unmountOnExit: true }, heading: { component: 'h2' } }}
    >
      <AccordionSummary expandIcon={<ExpandIcon />} id={`field-${props.path.join('-')}-${name}`}>
        <Row>
          <Typography component="span" sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>
            <bdi>{labelOf(t, name, field)}</bdi>
            {listOf(holder.required).includes(name) && ' *'}
          </Typography>
          <Typography component="code" variant="body2" color="textSecondary" dir="ltr">
            {name}
          </Typography>
          <Chip component="span" label={wordsFor(t, kindOf(field))} />
          {problem && <Chip component="span" color="error" label={t(texts.toMend)} />}
        </Row>
      </AccordionSummary>
      <AccordionDetails>
        <FieldEditor {...props} field={field} />
      </AccordionDetails>
    </Accordion>
  );
}

function FieldEditor({
  documentKey,
  holder,
  path: parent,
  name,
  field,
  onChange,
  onOpen,
}: RowProps & { field: Values }): ReactNode {
  const t = useText();
  const [{ workspace, metas }, { rename }] = [useWorkbench(), use(FormContext)];
  const [meta, path] = [useFieldMeta(), [...parent, 'properties', name]];
  const problem = useProblem(path, false);
  const fields = Object.entries(valuesOf(holder.properties));
  const index = fields.findIndex(([other]) => other === name);
  const isOwn =
    parent.length > 0 || !workspace.documents[documentKey]?.moduleFields?.includes(name);
  const required = listOf<string>(holder.required);
  const saved = parent.length === 0 && workspace.documents[documentKey]?.schema;
  const becomesRequired =
    saved &&
    required.includes(name) &&
    !listOf(saved.required).some((one) => [name, field['x-renamed-from']].includes(one));
  const kind = kindOf(field);
  const change = (next: unknown): void =>
    onChange({ ...holder, properties: withKey(holder.properties, name, next) });
  function require(isRequired: boolean): void {
    const names = isRequired ? [...required, name] : required.filter((other) => other !== name);
    onChange(withKey(holder, 'required', names.length > 0 ? names : undefined));
  }
  function remove(): void {
    const rest = { ...holder, properties: withKey(holder.properties, name, undefined) };
    onChange(withoutField(metas['entity.schema.json'], rest, name) as Values);
  }
  return (
    <Stack spacing={2} useFlexGap>
      {problem && <Alert severity="error">{english(problem)}</Alert>}
      <Row>
        <Box sx={{ flex: '1 1 200px' }}>
          <KindPicker
            kind={kind}
            disabled={!isOwn}
            onChange={(next) => change(withKind(field, next))}
          />
        </Box>
        <FormControlLabel
          sx={{ mx: 0 }}
          label={t(texts.required)}
          control={
            <Checkbox
              size="small"
              checked={required.includes(name)}
              onChange={(_, on) => require(on)}
            />
          }
        />
      </Row>
      <KeywordsForm
        {...{ meta, path }}
        value={field}
        onChange={change}
        usual={[...usualKeywords(field), ...(becomesRequired ? ['x-backfill'] : [])]}
        except={[
          'type',
          'format',
          'properties',
          'required',
          'x-before',
          ...(kind === 'values' ? [] : ['items']),
        ]}
      />
      {kind === 'children' && (
        <FieldList
          documentKey={documentKey}
          holder={valuesOf(field.items)}
          path={[...path, 'items']}
          onChange={(items) => change({ ...field, items })}
        />
      )}
      {kind === 'object' && (
        <FieldList documentKey={documentKey} holder={field} path={path} onChange={change} />
      )}
      {isOwn && (
        <Row>
          <NameButton
            title={t(texts.renameField)}
            current={name}
            taken={fields.map(([other]) => other)}
            onDone={async ({ name: next }) => {
              await rename?.(path, name, next);
              onOpen(next);
            }}
          />
          {index > 0 && (
            <Button
              onClick={() =>
                onChange({ ...holder, properties: Object.fromEntries(movedUp(fields, index)) })
              }
            >
              {t(common.moveUp)}
            </Button>
          )}
          {Boolean(field.enum) && (
            <Button onClick={() => change(withLabelledChoices(field))}>
              {t(texts.labelChoices)}
            </Button>
          )}
          <Button color="error" onClick={remove}>
            {t(texts.removeField)}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
