import { MenuItem, TextField } from '@mui/material';
import { useText } from 'makhbar/admin';
import type { Text } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { Preview, Reading } from './sendImport.ts';
import { texts } from './texts.ts';

const ENCODINGS: Record<string, Text> = {
  'UTF-8': texts.unicode,
  'windows-1252': texts.western,
  'windows-1256': texts.arabic,
};

interface Props {
  preview?: Preview;
  reading: Reading;
  onChange(reading: Reading): void;
}

/** The sheet of a workbook, or the encoding of a text file. */
export function ReadingChoices({ preview, reading, onChange }: Props): ReactNode {
  const t = useText();
  const encoding = reading.encoding ?? preview?.encoding;
  const sheets = preview?.sheets ?? [];
  if (sheets.length > 1) {
    return (
      <TextField
        select
        label={t(texts.sheet)}
        value={reading.sheet ?? sheets[0]}
        onChange={({ target }) => onChange({ sheet: target.value })}
      >
        {sheets.map((sheet) => (
          <MenuItem key={sheet} value={sheet}>
            {sheet}
          </MenuItem>
        ))}
      </TextField>
    );
  }
  if (!encoding) return null;
  return (
    <TextField
      select
      label={t(texts.encoding)}
      helperText={t(texts.encodingHelp)}
      value={encoding}
      onChange={({ target }) => onChange({ ...reading, encoding: target.value })}
    >
      {[...new Set([...Object.keys(ENCODINGS), encoding])].map((name) => (
        <MenuItem key={name} value={name}>
          {ENCODINGS[name] ? t(ENCODINGS[name]) : name}
        </MenuItem>
      ))}
    </TextField>
  );
}
