import { FormControlLabel, Radio } from '@mui/material';
import { FieldValue, Panel, SimpleTable, useText } from 'makhbar/admin';
import { type Field, type Values, fieldLabel, isEmpty, isList } from 'makhbar/model';
import type { ReactNode } from 'react';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { texts } from './texts.ts';

interface Props {
  kept: Values;
  duplicate: Values;
  result: Values;
  /** The fields in which the duplicate's value wins. */
  take: string[];
  onTake(take: string[]): void;
}

export function MergeFields({ kept, duplicate, result, take, onTake }: Props): ReactNode {
  const t = useText();
  const fields = searcherModel.fields.filter(
    ({ name, computed, hidden }) =>
      !computed && !hidden && !(isEmpty(kept[name]) && isEmpty(duplicate[name])),
  );

  function cell(field: Field, record: Values): ReactNode {
    const { name } = field;
    const value = <FieldValue field={field} value={record[name]} />;
    const isJoined = isList(field) || field.kind === 'keywords';
    if (
      isJoined ||
      isEmpty(kept[name]) ||
      isEmpty(duplicate[name]) ||
      kept[name] === duplicate[name]
    )
      return value;
    const isDuplicate = record === duplicate;
    const choose = (): void =>
      onTake(isDuplicate ? [...take, name] : take.filter((taken) => taken !== name));
    return (
      <FormControlLabel
        label={value}
        control={
          <Radio
            size="small"
            name={name}
            checked={take.includes(name) === isDuplicate}
            onChange={choose}
            sx={{ py: 0 }}
          />
        }
      />
    );
  }

  return (
    <Panel flush>
      <SimpleTable
        label={t(texts.mergeTitle)}
        rows={fields}
        columns={[
          { title: t(texts.field), render: (field) => t(fieldLabel(field)) },
          { title: t(texts.kept), render: (field) => cell(field, kept) },
          { title: t(texts.duplicate), render: (field) => cell(field, duplicate) },
          {
            title: t(texts.result),
            render: (field) => (
              <b>
                <FieldValue field={field} value={result[field.name]} />
              </b>
            ),
          },
        ]}
      />
    </Panel>
  );
}
