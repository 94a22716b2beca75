import AddIcon from '@mui/icons-material/AddOutlined';
import FilterIcon from '@mui/icons-material/FilterListOutlined';
import SearchIcon from '@mui/icons-material/SearchOutlined';
import { Badge, Box, Button, InputAdornment, TextField } from '@mui/material';
import {
  type EntityModel,
  type Field,
  type Values,
  fieldLabel,
  fieldsNamed,
  isEmpty,
} from 'makhbar/model';
import { type ReactNode, Suspense, lazy, useEffect, useEffectEvent, useState } from 'react';
import { useListContext } from 'react-admin';
import { isNumeric } from '../fields/layout.ts';
import { isClosedReference, mayRead } from '../fields/rights.ts';
import { type Say, useText } from '../i18n/useText.ts';
import { isUnreadable } from '../inputs/typed.ts';
import { Row } from '../parts/Page.tsx';
import { useDebounced } from '../parts/useDebounced.ts';
import { useCan } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import { ConditionChips, ConditionDialog } from './conditions/Conditions.tsx';
import { texts } from './texts.ts';

interface Control {
  key: string;
  label: string;
  field: Field;
}

const FilterValue = lazy(async () => ({
  default: (await import('./FilterValue.tsx')).FilterValue,
}));

/** The search box, the schema's filters, and the list's buttons. */
export function FilterBar({
  model,
  fixed,
  tabbed,
  children,
}: {
  model: EntityModel;
  fixed: string[];
  /** The keys that the chosen tab stands for. */
  tabbed: string[];
  children: ReactNode;
}): ReactNode {
  const [t, can] = [useText(), useCan()];
  const [values, setValues] = useFilterValues();
  const controls = model.filters
    .filter((name) => !fixed.includes(name))
    .flatMap((name) => fieldsNamed(model, name))
    .filter((field) => mayRead(model.resource, field, can) && !isClosedReference(field, can))
    .flatMap((field) => controlsOf(field, t));
  const active = Object.keys(values).filter(
    (key) => key !== 'q' && !tabbed.includes(key) && !isEmpty(values[key]),
  );
  const only = (keys: string[]): Values =>
    Object.fromEntries(keys.map((key) => [key, values[key]]));
  const shows = (key: string): boolean =>
    controls.some(
      (control) =>
        control.key === key &&
        (!Array.isArray(values[key]) || (control.field.reference && !values[key].includes(null))),
    );
  const [isOpen, setOpen] = useState(active.some(shows));
  const [isAdding, setAdding] = useState(false);
  const worded = active.filter((key) => !shows(key));
  return (
    <Box sx={{ p: 1.5, display: 'grid', gap: 1.5 }}>
      <Row spread>
        <Row>
          {model.fields.some((field) => field.search) && (
            <TextField
              type="search"
              value={values.q ?? ''}
              onChange={({ target }) => setValues({ ...values, q: target.value })}
              placeholder={t(common.search)}
              sx={{ width: { xs: 200, sm: 260 }, maxWidth: '100%' }}
              slotProps={{
                htmlInput: { 'aria-label': t(common.search), maxLength: 200 },
                input: {
                  startAdornment: (
                    <InputAdornment position="start">
                      <SearchIcon fontSize="small" />
                    </InputAdornment>
                  ),
                },
              }}
            />
          )}
          <Button
            startIcon={
              <Badge badgeContent={active.length} color="primary">
                <FilterIcon />
              </Badge>
            }
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {t(texts.filters)}
          </Button>
          {active.length > 0 && (
            <Button onClick={() => setValues(only(tabbed))}>{t(texts.clearFilters)}</Button>
          )}
        </Row>
        <Row>{children}</Row>
      </Row>
      <Suspense>
        {isOpen && (
          <Box
            sx={{
              display: 'grid',
              gap: 1.5,
              gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
            }}
          >
            {controls.map((control) => (
              <FilterValue
                key={control.key}
                field={control.field}
                label={control.label}
                value={worded.includes(control.key) ? null : values[control.key]}
                onChange={(value) => setValues({ ...values, [control.key]: value })}
              />
            ))}
            <div>
              <Button startIcon={<AddIcon />} onClick={() => setAdding(true)}>
                {t(texts.addCondition)}
              </Button>
            </div>
          </Box>
        )}
      </Suspense>
      <Suspense>
        {worded.length > 0 && (
          <Row>
            <ConditionChips
              model={model}
              filter={only(worded)}
              onRemove={(key) => setValues({ ...values, [key]: null })}
            />
          </Row>
        )}
      </Suspense>
      <Suspense>
        {isAdding && (
          <ConditionDialog
            model={model}
            filter={only([...active, ...tabbed, 'q'])}
            onChange={setValues}
            onClose={() => setAdding(false)}
          />
        )}
      </Suspense>
    </Box>
  );
}

/** What is typed shows at once; the list follows when the typing stops. */
function useFilterValues(): [Values, (values: Values) => void] {
  const { filterValues, setFilters } = useListContext();
  const applied = JSON.stringify(filterValues);
  const [typed, setTyped] = useState<Values>(filterValues);
  const usable = (values: Values): string =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(values).filter(
          ([key, value]) => !isEmpty(value) && (key === 'q' || !isUnreadable(value)),
        ),
      ),
    );
  const wanted = useDebounced(usable(typed));
  const apply = useEffectEvent(
    (next: string) =>
      next !== usable(filterValues) && setFilters(JSON.parse(next), undefined, false),
  );
  const adopt = useEffectEvent((next: string) => next !== wanted && setTyped(JSON.parse(next)));
  useEffect(() => void apply(wanted), [wanted]);
  useEffect(() => void adopt(applied), [applied]);
  return [typed, setTyped];
}

function controlsOf(field: Field, t: Say): Control[] {
  const label = fieldLabel(field);
  if (field.item) return [{ key: field.name, label: t(label), field: field.item }];
  if (field.reference)
    return [{ key: field.name, label: t(label), field: { ...field, kind: 'references' } }];
  if (
    !isNumeric(field) &&
    !['date', 'instant', 'date-time', 'time'].includes(field.format ?? field.kind)
  )
    return [{ key: field.name, label: t(label), field }];
  const bound = field.kind === 'instant' ? { ...field, kind: 'date' as const } : field;
  return [
    { key: `${field.name}_gte`, label: t(texts.from, { label }), field: bound },
    { key: `${field.name}_lte`, label: t(texts.to, { label }), field: bound },
  ];
}
