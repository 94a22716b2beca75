import { Box, Typography } from '@mui/material';
import type { AnyRecord, EntityModel, Transition, Values } from 'makhbar/model';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useListContext } from 'react-admin';
import { callJson } from '../data/api.ts';
import { detailsOf } from '../data/http.ts';
import { useReload } from '../data/useAction.ts';
import { useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { StepButton } from '../record/workflow.tsx';
import { useCan } from '../session/session.ts';
import type { Screen } from '../types.ts';
import { texts } from './texts.ts';

export function useBulkSteps({ workflow, resource }: EntityModel): Transition[] {
  const can = useCan();
  return (
    workflow?.transitions.filter((step) => !step.automatic && can(`${resource}.${step.name}`)) ?? []
  );
}

/** Takes a workflow step on each selected row of the page, and names those that refuse it. */
export function BulkActions({
  model,
  screen,
}: {
  model: EntityModel;
  screen: Screen<AnyRecord>;
}): ReactNode {
  const [t, reload] = [useText(), useReload()];
  const { data = [], selectedIds = [], onUnselectItems } = useListContext<AnyRecord>();
  const records = data.filter(({ id }) => selectedIds.includes(id));
  const steps = useBulkSteps(model).filter((step) => screen.buttons?.[step.name] === undefined);
  const clear = useEffectEvent(() => onUnselectItems());
  useEffect(() => () => clear(), []);
  if (records.length === 0) return null;

  async function takeAll(step: Transition, ready: AnyRecord[], values: Values): Promise<void> {
    const failures: string[] = [];
    for (const { id, display } of ready) {
      await callJson('POST', `${model.resource}/${id}/${step.name}`, values).catch((error: Error) =>
        failures.push(
          [t(display), '—', error.message, ...Object.values(detailsOf(error).errors)].join(' '),
        ),
      );
    }
    if (failures.length === 0) return onUnselectItems();
    void reload();
    throw new Error(
      [
        t(texts.partlyDone, { done: ready.length - failures.length, count: ready.length }),
        ...failures,
      ].join('\n'),
    );
  }

  return (
    <Box sx={{ px: 2, py: 1, bgcolor: 'action.selected' }}>
      <Row>
        <Typography sx={{ fontWeight: 600 }}>
          {t(texts.selected, { count: records.length })}
        </Typography>
        {steps.map((step) => {
          const ready = records.filter((record) =>
            step.from.some((state) => state === record[model.workflow?.field ?? '']),
          );
          return (
            ready.length > 0 && (
              <StepButton
                key={step.name}
                model={model}
                step={step}
                subject={t(texts.selected, { count: ready.length })}
                onSubmit={(values) => takeAll(step, ready, values)}
              />
            )
          );
        })}
        {screen.bulkActions?.map((Action, index) => (
          <Action key={index} records={records} />
        ))}
      </Row>
    </Box>
  );
}
