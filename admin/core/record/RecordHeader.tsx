// The top of a record's page, as its schema's `x-page` describes it.
import { Avatar, Box, ButtonBase, Card, Typography } from '@mui/material';
import {
  type FileValue,
  applies,
  bindPunctuation,
  fieldsNamed,
  formatDate,
  isEmpty,
  toWallClock,
} from 'makhbar/model';
import { Fragment, type ReactNode } from 'react';
import { fileUrl } from '../data/api.ts';
import { RecordValue } from '../fields/RecordValue.tsx';
import { Count } from '../fields/measures.tsx';
import { useLanguage, useText } from '../i18n/useText.ts';
import { initialOf } from '../parts/initial.ts';
import type { RecordProps } from './props.ts';
import { texts } from './texts.ts';
import type { RecordTab } from './useTabs.tsx';

/** The record's picture, or else its initial. A record with a workflow has its state to show instead. */
export function RecordPicture({ model: { page, workflow }, record }: RecordProps): ReactNode {
  const t = useText();
  if (!page || (workflow && !page.picture)) return null;
  const file = record[page.picture ?? ''] as FileValue | undefined;
  return (
    <Avatar
      aria-hidden
      alt=""
      variant="rounded"
      src={file ? fileUrl(file) : undefined}
      slotProps={{ img: { sx: { objectFit: 'contain' } } }}
      sx={{
        display: { xs: 'none', sm: 'flex' },
        width: 64,
        height: 64,
        mr: 1,
        fontSize: 28,
        fontWeight: 600,
        color: 'primary.main',
        bgcolor: 'background.paper',
        border: 1,
        borderColor: 'divider',
      }}
    >
      {initialOf(t(record.display))}
    </Avatar>
  );
}

export function RecordSubtitle(props: RecordProps): ReactNode {
  const { model, record } = props;
  const [t, language] = [useText(), useLanguage()];
  if (!model.page)
    return `${t(model.label)} · ${t(texts.updatedOn, { date: formatDate(toWallClock(record.updated_at)) })}`;
  const otherName = bindPunctuation(record.display[language === 'ar' ? 'fr' : 'ar']);
  const isTranslated =
    otherName !== t(record.display) &&
    model.display.every((name) => fieldsNamed(model, name).length > 1);
  return (
    <>
      {isTranslated && (
        <div>
          <bdi>{otherName}</bdi>
        </div>
      )}
      {t(model.label)}
      {filledAmong(props, model.page.subtitle).map((name) => (
        <Fragment key={name}>
          {' · '}
          <RecordValue {...props} name={name} />
        </Fragment>
      ))}
    </>
  );
}

/** A figure that counts a tab's records opens that tab. */
export function KeyFigures({
  tabs,
  onOpen,
  ...props
}: RecordProps & { tabs: RecordTab[]; onOpen(key: string): void }): ReactNode {
  const { model } = props;
  const t = useText();
  const figures = (model.page?.figures ?? []).flatMap((key) => {
    const [field] = fieldsNamed(model, key);
    if (field)
      return filledAmong(props, [key]).map(() => ({
        key,
        label: field.label,
        value: <RecordValue {...props} name={key} />,
        opens: false,
      }));
    const tab = tabs.find((one) => one.key === key);
    if (!tab || tab.count === null) return [];
    return {
      key,
      label: tab.label,
      value: tab.count === undefined ? '…' : <Count value={tab.count} />,
      opens: true,
    };
  });
  if (figures.length === 0) return null;
  return (
    <Card sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))' }}>
      {figures.map(({ key, label, value, opens }) => {
        const content = (
          <Box
            component="span"
            sx={{ display: 'block', px: 2, py: 1.25, width: '100%', textAlign: 'start' }}
          >
            <Typography
              component="span"
              variant="h6"
              color={opens ? 'primary' : undefined}
              sx={{ display: 'block' }}
            >
              {value}
            </Typography>
            <Typography component="span" variant="body2" color="textSecondary">
              {t(label)}
            </Typography>
          </Box>
        );
        return opens ? (
          <ButtonBase
            key={key}
            focusRipple
            onClick={() => onOpen(key)}
            sx={{ alignItems: 'flex-start' }}
          >
            {content}
          </ButtonBase>
        ) : (
          <div key={key}>{content}</div>
        );
      })}
    </Card>
  );
}

function filledAmong({ model, record }: RecordProps, names: string[] = []): string[] {
  return names.filter((name) =>
    fieldsNamed(model, name).some(
      (field) => applies(field, record) && !isEmpty(record[field.name]),
    ),
  );
}
