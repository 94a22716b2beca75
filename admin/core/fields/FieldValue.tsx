import AttachIcon from '@mui/icons-material/AttachFileOutlined';
import { Box, Chip, Link, Stack } from '@mui/material';
import {
  type Field,
  type FileValue,
  type Values,
  fieldLabel,
  formatDate,
  formatInstant,
  formatMoney,
  formatNumber,
  formatTime,
  fromCentimes,
  isEmpty,
  moneyUnit,
  outsideLinkOf,
  pairLanguage,
  pairValue,
  splitKeywords,
  toCentimes,
  translate,
} from 'makhbar/model';
import { Fragment, type ReactNode } from 'react';
import { fileUrl } from '../data/api.ts';
import { useLanguage, useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { Prose } from '../parts/Prose.tsx';
import { SimpleTable } from '../parts/SimpleTable.tsx';
import { StatusChip } from '../parts/StatusChip.tsx';
import { useThousands } from '../preferences.tsx';
import { texts } from '../texts.ts';
import { RecordLink } from './RecordLink.tsx';

/** Such as INV-2026-00010, which must not break at its hyphens. */
const CODE = /^[A-Z\d/-]{1,24}$/;

/** A value of any kind, as people read it. */
export function FieldValue({ field, value }: { field: Field; value: unknown }): ReactNode {
  const t = useText();
  const language = useLanguage();
  if (isEmpty(value))
    return (
      <Box component="span" sx={{ color: 'text.secondary' }}>
        —
      </Box>
    );
  const text = String(value);
  const link = outsideLinkOf(field, text);
  if (link)
    return (
      <Link
        href={link}
        target="_blank"
        rel="noreferrer"
        dir="ltr"
        sx={{ overflowWrap: 'anywhere' }}
      >
        {text}
      </Link>
    );

  switch (field.kind) {
    case 'enum': {
      const entry = field.enumeration?.values.find((candidate) => candidate.value === value);
      const label = entry ? t(entry.label) : text;
      return entry?.tone ? <StatusChip label={label} tone={entry.tone} /> : <bdi>{label}</bdi>;
    }
    case 'boolean':
      return t(value ? texts.yes : texts.no);
    case 'date':
      return <Ltr>{formatDate(text)}</Ltr>;
    case 'instant':
      return <Ltr>{formatInstant(text)}</Ltr>;
    case 'integer':
      // Years and short counts read better without a gap.
      return <Ltr>{Math.abs(Number(value)) < 10_000 ? text : formatNumber(text, language)}</Ltr>;
    case 'decimal':
      return <Ltr>{formatNumber(text, language)}</Ltr>;
    case 'money':
      return <Money amount={text} thousands={field.thousands} />;
    case 'keywords':
      return (
        <Row>
          {splitKeywords(text).map((keyword) => (
            <Chip key={keyword} label={keyword} variant="outlined" dir="auto" />
          ))}
        </Row>
      );
    case 'longText':
      return <Prose>{text}</Prose>;
    case 'richText':
      // The server sanitises rich text on every write.
      return (
        <Box
          dir="auto"
          sx={{ '& img': { maxWidth: '100%' }, '& p': { my: 0.5 } }}
          dangerouslySetInnerHTML={{ __html: text }}
        />
      );
    case 'reference':
    case 'references':
      return [value].flat().map((id, index) => (
        <Fragment key={index}>
          {index > 0 && ' · '}
          <RecordLink resource={field.reference?.resource ?? ''} id={Number(id)} />
        </Fragment>
      ));
    case 'file':
    case 'files':
      return (
        <Stack spacing={0.5} sx={{ alignItems: 'flex-start' }}>
          {([value].flat() as FileValue[]).map((file) => (
            <FileLink key={file.id} file={file} />
          ))}
        </Stack>
      );
    case 'children':
      return <ChildRows list={field} rows={value as Values[]} />;
    case 'object':
      return <Parts parts={field.parts ?? []} values={value as Values} />;
    case 'values':
      return <Items list={field} items={[value].flat()} />;
    case 'json':
      return (
        <Box
          component="pre"
          dir="ltr"
          sx={{ m: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
        >
          {JSON.stringify(value, null, 2)}
        </Box>
      );
    default:
      if (field.format === 'time') return <Ltr>{formatTime(text)}</Ltr>;
      return field.format || CODE.test(text) ? <Ltr>{text}</Ltr> : <bdi>{text}</bdi>;
  }
}

/** Keeps a Latin run, such as a number or a code, in order inside Arabic. */
export function Ltr({ children }: { children: ReactNode }): ReactNode {
  return (
    <bdi dir="ltr" style={{ whiteSpace: 'nowrap' }}>
      {children}
    </bdi>
  );
}

/** Always with two decimals, so that a column lines up. Where thousands are rounded, the exact amount is in the title. */
export function Money({
  amount,
  thousands: offered,
}: {
  amount: string;
  thousands?: boolean;
}): ReactNode {
  const [language, thousands] = [useLanguage(), useThousands(offered)];
  const rounded = thousands ? roundedThousands(amount) : amount;
  const isRounded = thousands && toCentimes(rounded) * 1000n !== toCentimes(amount);
  const [figure] = formatMoney(rounded, language).split('\u00a0');
  const unit = moneyUnit(language, thousands);
  return (
    <span
      title={isRounded ? formatMoney(amount, language) : undefined}
      style={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}
    >
      <Ltr>{thousands ? formatNumber(rounded, language, 2) : figure}</Ltr>
      {(thousands || !figure?.includes(unit)) && ` ${unit}`}
    </span>
  );
}

function roundedThousands(amount: string): string {
  const centimes = toCentimes(amount);
  return fromCentimes((centimes + (centimes < 0n ? -500n : 500n)) / 1000n);
}

export function FileLink({ file }: { file: FileValue }): ReactNode {
  return (
    <Link
      href={fileUrl(file)}
      target="_blank"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 1, overflowWrap: 'anywhere' }}
    >
      {file.type.startsWith('image/') ? (
        <img src={fileUrl(file)} alt="" height={40} />
      ) : (
        <AttachIcon fontSize="small" />
      )}
      <bdi>{file.name}</bdi>
    </Link>
  );
}

function Parts({ parts, values }: { parts: Field[]; values: Values }): ReactNode {
  const t = useText();
  return (
    <Box
      component="dl"
      sx={{ m: 0, display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: '4px 16px' }}
    >
      {parts
        .filter((part) => !part.hidden && !isEmpty(values[part.name]))
        .map((part) => (
          <Fragment key={part.name}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {t(part.label)}
            </Box>
            <Box component="dd" sx={{ m: 0 }}>
              <FieldValue field={part} value={values[part.name]} />
            </Box>
          </Fragment>
        ))}
    </Box>
  );
}

function Items({ list, items }: { list: Field; items: unknown[] }): ReactNode {
  const item = list.item as Field;
  if (item.parts)
    return <ChildRows list={{ ...list, fields: item.parts }} rows={items as Values[]} />;
  return items.map((one, index) => (
    <Fragment key={index}>
      {index > 0 && ' · '}
      <FieldValue field={item} value={one} />
    </Fragment>
  ));
}

function ChildRows({ list, rows: stored }: { list: Field; rows: Values[] }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const table = { fields: list.fields ?? [], rows: stored };
  const { fields, rows } = language === 'en' ? inEnglish(table) : table;
  const columns = fields.filter(
    (column) => !column.hidden && rows.some((row) => !isEmpty(row[column.name])),
  );
  const [only] = columns;
  if (only && columns.length === 1)
    return rows.map((row, index) => (
      <div key={index}>
        <FieldValue field={only} value={row[only.name]} />
      </div>
    ));
  return (
    <SimpleTable
      label={t(list.label)}
      rows={rows}
      columns={columns.map((column) => ({
        title: t(fieldLabel(column)),
        numeric: column.kind === 'money',
        render: (row: Values) => <FieldValue field={column} value={row[column.name]} />,
      }))}
    />
  );
}

/** Makes one column of each pair that has English in some row. */
function inEnglish(table: { fields: Field[]; rows: Values[] }): typeof table {
  const pairs = table.fields
    .flatMap(({ pair }) => pair ?? [])
    .filter((pair) => table.rows.some((row) => pairValue(table, pair, row).en));
  return {
    fields: table.fields.flatMap((field) => {
      if (!field.pair || !pairs.includes(field.pair)) return field;
      return pairLanguage(field) === 'fr' ? { ...field, name: field.pair, pair: undefined } : [];
    }),
    rows: table.rows.map((row) => ({
      ...row,
      ...Object.fromEntries(
        pairs.map((pair) => [pair, translate(pairValue(table, pair, row), 'en')]),
      ),
    })),
  };
}
