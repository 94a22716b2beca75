import CalendarIcon from '@mui/icons-material/CalendarTodayOutlined';
import { IconButton, InputAdornment, TextField } from '@mui/material';
import { formatMoney, moneyUnit } from 'makhbar/model';
import { type ReactNode, useRef, useState } from 'react';
import { useLanguage, useText } from '../i18n/useText.ts';
import { useThousands } from '../preferences.tsx';
import { texts } from '../texts.ts';
import type { EditorProps } from './editor.ts';
import { isAmbiguous, isUnreadable, readTyped, writeTyped } from './typed.ts';

/** Numbers, money and dates, typed as text: the browser's own inputs follow its locale, not ours. */
export function TypedEditor({ field: given, value, onChange, ...rest }: EditorProps): ReactNode {
  const field = { ...given, thousands: useThousands(given.thousands) };
  const t = useText();
  const language = useLanguage();
  const [typed, setTyped] = useState<string>();
  const text =
    typed !== undefined && readTyped(field, typed, language) === (value ?? null)
      ? typed
      : writeTyped(field, value, language);
  const change = (next: string): void => {
    setTyped(next);
    onChange(readTyped(field, next, language));
  };
  const shape = { date: texts.dateShape, instant: texts.instantShape }[field.kind as string];
  const unit = field.kind === 'money' && moneyUnit(language, field.thousands);
  // "1,200" thousands is read as 1.2: the amount in whole units shows it.
  const isFraction = unit && field.thousands && !isUnreadable(value) && /[.,٫]\d/.test(text);
  const reading = isFraction && t(texts.thatIs, { amount: formatMoney(String(value), language) });
  // The placeholder that gave the shape is hidden by what was typed.
  const reminder =
    shape && rest.error && isUnreadable(value) && `${rest.helperText ?? ''} (${t(shape)})`;
  const helperText = isAmbiguous(field, text, language)
    ? t(texts.ambiguousPoint)
    : reminder || (!rest.error && reading) || rest.helperText;
  const ending = shape ? (
    <Calendar
      type={field.kind === 'date' ? 'date' : 'datetime-local'}
      disabled={rest.disabled}
      onPick={(picked) => onChange(readTyped(field, picked, language))}
    />
  ) : (
    unit
  );
  return (
    <TextField
      {...rest}
      helperText={helperText}
      value={text}
      onChange={(event) => change(event.target.value)}
      placeholder={shape && t(shape)}
      autoComplete="off"
      slotProps={{
        htmlInput: {
          dir: 'ltr',
          inputMode: shape ? undefined : 'decimal',
          style: { textAlign: language === 'ar' ? 'right' : 'left' },
        },
        input: { endAdornment: ending && <InputAdornment position="end">{ending}</InputAdornment> },
      }}
    />
  );
}

function Calendar({
  type,
  disabled,
  onPick,
}: {
  type: string;
  disabled?: boolean;
  onPick(picked: string): void;
}): ReactNode {
  const t = useText();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type={type}
        onChange={(event) => onPick(event.target.value)}
        style={{ visibility: 'hidden', width: 0, padding: 0, border: 0 }}
      />
      <IconButton
        edge="end"
        size="small"
        tabIndex={-1}
        disabled={disabled}
        aria-label={t(texts.calendar)}
        onClick={() => picker.current?.showPicker()}
      >
        <CalendarIcon fontSize="small" />
      </IconButton>
    </>
  );
}
