import { Box, Button, Typography } from '@mui/material';
import {
  type AnyRecord,
  type EntityModel,
  type Scalar,
  type Transition,
  type Values,
  withCondition,
} from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import { useBlueprint } from '../blueprint.ts';
import { useCounts } from '../data/useCounts.ts';
import { useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { Slot } from '../parts/Slot.tsx';
import { PrintButton } from '../record/PrintButton.tsx';
import { stepDialogOf } from '../record/stepDialog.ts';
import { useUndo } from '../record/useUndo.tsx';
import { texts as common } from '../texts.ts';
import type { Screen, Selection } from '../types.ts';
import { BulkButton } from './BulkButton.tsx';
import { BulkEditButton } from './BulkEditButton.tsx';
import { stateTabsOf } from './tabs.ts';
import { texts } from './texts.ts';
import { useBulkOffer } from './useBulkOffer.ts';

interface Props {
  model: EntityModel;
  screen: Screen<AnyRecord>;
}

/** What can be done to the ticked rows, or to all that the list's filter keeps. */
export default function BulkActions({ model, screen }: Props): ReactNode {
  const [t, undo, { features }] = [useText(), useUndo(model), useBlueprint()];
  const {
    data = [],
    total = 0,
    selectedIds = [],
    onUnselectItems,
    filter,
    filterValues,
  } = useListContext<AnyRecord>();
  const { steps, printable, canEdit, canDelete, hasJobs } = useBulkOffer(model, screen);
  const whole = { ...filterValues, ...filter };
  // Any other tick or filter ends the wider selection.
  const [widenedAt, widen] = useState<string>();
  const now = JSON.stringify([whole, selectedIds]);
  const records = data.filter(({ id }) => selectedIds.includes(id));
  const all = widenedAt === now ? { filter: whole, total } : undefined;
  const selection: Selection = { records, all, clear: () => onUnselectItems() };
  const byState = useSelectionsByState(model, selection);
  if (records.length === 0 && !all) return null;
  const count = all?.total ?? records.length;
  return (
    <Box sx={{ px: 2, py: 1, bgcolor: 'action.selected' }}>
      <Row>
        <Typography role="status" sx={{ fontWeight: 600 }}>
          {t(all ? texts.allSelected : texts.selected, { count })}
        </Typography>
        {hasJobs && !all && total > records.length && (
          <Button onClick={() => widen(now)}>{t(texts.selectAll, { count: total })}</Button>
        )}
        <Button onClick={selection.clear}>{t(texts.unselect)}</Button>
        {steps.map((step) => {
          const ready = byState(step);
          return (
            ready && (
              <BulkButton
                key={step.name}
                {...stepDialogOf(model, step, t, ready.records)}
                {...{ model, action: step.name, selection: ready }}
              />
            )
          );
        })}
        {canEdit && <BulkEditButton {...{ model, selection }} />}
        {!all &&
          printable.map((document) => (
            <PrintButton key={document.name} {...{ model, document, records }} />
          ))}
        {!all &&
          screen.bulkActions?.map((Action, index) => <Action key={index} records={records} />)}
        <Slot
          components={features.flatMap(({ selectionActions = [] }) =>
            selectionActions.map(({ component }) => component),
          )}
          props={{ model, selection }}
        />
        {canDelete && (
          <BulkButton
            danger
            {...{ model, selection, action: 'delete' }}
            label={t(common.delete)}
            submitLabel={t(common.delete)}
            planned={{ resource: model.resource, action: 'delete', records }}
            question={t(model.trash ? texts.confirmTrash : texts.confirmDelete, { count })}
            onDone={undo}
          />
        )}
      </Row>
    </Box>
  );
}

/** For each step, the part of the selection that is in a state from which it starts, if there is any. */
function useSelectionsByState(
  model: EntityModel,
  selection: Selection,
): (step: Transition) => Selection | undefined {
  const { records, all } = selection;
  const field = model.workflow?.field ?? '';
  const states = stateTabsOf(model).map(({ filter }) => filter[field] as Scalar);
  const within = (chosen: Scalar[]): Values => withCondition(all?.filter ?? {}, field, chosen);
  const counts = useCounts(
    all ? states.map((state) => ({ resource: model.resource, filter: within([state]) })) : [],
  );
  return ({ from }) => {
    const ready = records.filter((record) => from.includes(record[field] as Scalar));
    if (!all) return ready.length > 0 ? { ...selection, records: ready } : undefined;
    const total = from.reduce(
      (sum: number, state) => sum + (counts?.[states.indexOf(state)] ?? 0),
      0,
    );
    return total > 0
      ? { ...selection, records: ready, all: { filter: within(from), total } }
      : undefined;
  };
}
