import AddIcon from '@mui/icons-material/AddOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import {
  Box,
  Button,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormHelperText,
  IconButton,
  Stack,
  ToggleButton,
  ToggleButtonGroup,
} from '@mui/material';
import {
  BASE_FIELDS,
  type EntityModel,
  type Field,
  type Values,
  fill,
  isEmpty,
  isText,
  withCondition,
} from 'makhbar/model';
import { type FormEvent, type ReactNode, startTransition, useState } from 'react';
import { useBlueprint } from '../../blueprint.ts';
import { InputDialog } from '../../forms/InputDialog.tsx';
import { useText } from '../../i18n/useText.ts';
import { Choice } from '../../inputs/Choice.tsx';
import { isUnreadable } from '../../inputs/typed.ts';
import { Boundary } from '../../parts/Boundary.tsx';
import { Columns } from '../../parts/Page.tsx';
import { useCan } from '../../session/session.ts';
import { texts as common } from '../../texts.ts';
import { FilterValue } from '../FilterValue.tsx';
import { type Test, entryOf, offeredFields, testsOf, useInnerFields } from './fields.ts';
import { texts } from './texts.ts';

interface Condition {
  field?: string;
  inner?: string;
  test?: Test;
  value?: unknown;
}

interface Props {
  model: EntityModel;
  filter: Values;
  onChange(filter: Values): void;
  onClose(): void;
}

/** Narrows a filter by conditions on any field, a referenced record's and a child list's included. */
export default function ConditionDialog({ model, filter, onChange, onClose }: Props): ReactNode {
  const t = useText();
  const [conditions, setConditions] = useState<Condition[]>([{}]);
  const [isAny, setAny] = useState(false);
  const [wasTried, setTried] = useState(false);
  function apply(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (!conditions.every(isComplete)) return;
    const entries = conditions.map(({ field, inner, test, value }) =>
      entryOf([field, inner].filter(Boolean).join('.'), test as Test, value),
    );
    const added: typeof entries =
      isAny && entries.length > 1
        ? [['_or', entries.map((entry) => Object.fromEntries([entry]))]]
        : entries;
    onChange(added.reduce((narrowed, entry) => withCondition(narrowed, ...entry), filter));
    onClose();
  }
  return (
    <InputDialog maxWidth="md" hasInput={conditions.some(({ field }) => field)} onClose={onClose}>
      <Stack component="form" noValidate onSubmit={apply} sx={{ minHeight: 0 }}>
        <DialogTitle>{t(texts.title)}</DialogTitle>
        <DialogContent>
          <Stack spacing={2} sx={{ pt: 1, alignItems: 'flex-start' }}>
            {conditions.length > 1 && (
              <ToggleButtonGroup
                exclusive
                size="small"
                value={isAny}
                onChange={(_, next: boolean | null) => setAny(next ?? isAny)}
              >
                <ToggleButton value={false}>{t(texts.all)}</ToggleButton>
                <ToggleButton value>{t(texts.any)}</ToggleButton>
              </ToggleButtonGroup>
            )}
            {conditions.map((condition, at) => (
              <Box
                key={at}
                role="group"
                aria-label={`${t(texts.test)} ${at + 1}`}
                sx={{ display: 'flex', alignItems: 'flex-start', gap: 1, width: '100%' }}
              >
                <Box sx={{ flex: 1, minWidth: 0 }}>
                  <Boundary>
                    <ConditionInputs
                      {...{ model, condition }}
                      onChange={(next) => setConditions(conditions.with(at, next))}
                    />
                  </Boundary>
                  {wasTried && !isComplete(condition) && (
                    <FormHelperText error>{t(texts.incomplete)}</FormHelperText>
                  )}
                </Box>
                <IconButton
                  aria-label={t(common.remove)}
                  disabled={conditions.length === 1}
                  onClick={() => setConditions(conditions.toSpliced(at, 1))}
                >
                  <DeleteIcon fontSize="small" />
                </IconButton>
              </Box>
            ))}
            <Button startIcon={<AddIcon />} onClick={() => setConditions([...conditions, {}])}>
              {t(texts.another)}
            </Button>
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t(common.cancel)}</Button>
          <Button type="submit" variant="contained">
            {t(texts.apply)}
          </Button>
        </DialogActions>
      </Stack>
    </InputDialog>
  );
}

function isComplete({ test, value }: Condition): boolean {
  return (
    test === 'empty' ||
    test === 'filled' ||
    (test !== undefined && !isEmpty(value) && !isUnreadable(value))
  );
}

function ConditionInputs({
  model,
  condition,
  onChange,
}: {
  model: EntityModel;
  condition: Condition;
  onChange(condition: Condition): void;
}): ReactNode {
  const [t, can] = [useText(), useCan()];
  const fields = offeredFields(
    model.resource,
    [...model.fields, ...BASE_FIELDS.filter(({ kind }) => kind === 'instant')],
    can,
  );
  const field = fields.find(({ name }) => name === condition.field);
  const innerFields = useInnerFields(useBlueprint(), model, field, can);
  const tested = innerFields.find(({ name }) => name === condition.inner) ?? field;
  const tests = tested ? testsOf(tested) : [];
  const firstTest = (among: Field[], name?: string, otherwise?: Field): Test | undefined => {
    const chosen = among.find((one) => one.name === name) ?? otherwise;
    return chosen && testsOf(chosen)[0];
  };
  return (
    <Columns min={170}>
      {/* A transition keeps this input on screen while the model of a reference downloads. */}
      <Choice
        label={fill(texts.field)}
        options={fields}
        value={condition.field}
        onChange={(name) =>
          startTransition(() => onChange({ field: name, test: firstTest(fields, name) }))
        }
      />
      {innerFields.length > 0 && (
        <Choice
          label={fill(texts.innerField)}
          options={innerFields}
          value={condition.inner}
          onChange={(inner) =>
            onChange({ field: condition.field, inner, test: firstTest(innerFields, inner, field) })
          }
        />
      )}
      {tests.length > 0 && (
        <Choice
          label={fill(texts.test)}
          options={tests.map((name) => ({ name, label: fill(texts[name]) }))}
          value={condition.test}
          onChange={(test) => onChange({ ...condition, test: test as Test })}
        />
      )}
      {tested && condition.test && !['empty', 'filled'].includes(condition.test) && (
        <FilterValue
          key={`${condition.field} ${condition.inner}`}
          field={inputFor(tested)}
          label={t(texts.value)}
          value={condition.value}
          onChange={(value) => onChange({ ...condition, value })}
        />
      )}
    </Columns>
  );
}

function inputFor(field: Field): Field {
  if (field.item) return field.item;
  if (isText(field)) return { name: field.name, label: field.label, kind: 'text' };
  if (field.reference) return { ...field, kind: 'references' };
  return field.kind === 'instant' ? { ...field, kind: 'date' } : field;
}
