import { Typography } from '@mui/material';
import {
  DialogButton,
  FieldValue,
  commonTexts,
  defineScreen,
  narrowed,
  takeStep,
  useLanguage,
  useText,
  useThousands,
} from 'makhbar/admin';
import { type Field, type Transition, findField, formatMoney, sumMoney } from 'makhbar/model';
import type { ReactNode } from 'react';
import {
  type BudgetRequestRecord,
  budgetRequestModel as model,
} from '../../../model/generated/entities/budget_request.ts';
import { LinesInput, YearInput } from './requestInputs.tsx';
import { texts } from './texts.ts';

const GRANT = model.workflow?.transitions.find(({ name }) => name === 'grant') as Transition;
const field = (name: string): Field => findField(model, name) as Field;

export default defineScreen(model, {
  fields: { granted: Granted },
  inputs: { year: YearInput, lines: LinesInput },
  buttons: { grant: GrantButton },
});

function Granted({ record: { status, granted } }: { record: BudgetRequestRecord }): ReactNode {
  return status === 'approved' ? <FieldValue field={field('granted')} value={granted} /> : '—';
}

/** Starts from all that is asked, one line for each chapter. */
function GrantButton({ record }: { record: BudgetRequestRecord }): ReactNode {
  const [t, language, thousands] = [useText(), useLanguage(), useThousands(true)];
  const { year, lines, laboratory_id, requested } = record;
  const grants = [...new Set(lines.map(({ chapter_id }) => chapter_id))].map((chapter_id) => ({
    chapter_id,
    amount: sumMoney(
      lines.filter((line) => line.chapter_id === chapter_id).map(({ amount }) => amount),
    ),
  }));
  return (
    <DialogButton
      label={t(GRANT.label)}
      title={`${t(GRANT.label)} · ${t(record.display)}`}
      button={{ variant: 'contained' }}
      narrow={false}
      fields={[
        { ...field('grants'), help: undefined, required: true },
        narrowed(field('contract_id'), { laboratory_id, status: 'open' }),
        field('answer'),
      ]}
      inputs={{ grants: LinesInput }}
      initial={{ year, grants }}
      records={[record]}
      question={GRANT.confirm && t(GRANT.confirm)}
      success={commonTexts.done}
      onSubmit={(values) => takeStep(model, record, GRANT, values)}
    >
      <Typography>
        {t(texts.grantHelp, { amount: formatMoney(requested ?? '0', language, thousands) })}
      </Typography>
    </DialogButton>
  );
}
