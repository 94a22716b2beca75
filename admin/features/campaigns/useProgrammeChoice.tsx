import { MenuItem, TextField } from '@mui/material';
import { type Schemas, useAddress, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

/** The programme or axis whose ranking is shown. It is in the address, for Back to find. */
export function useProgrammeChoice(): [
  number | undefined,
  (allotments: Schemas['Allotment'][]) => ReactNode,
] {
  const t = useText();
  const [parameters, change] = useAddress();
  const chosen = Number(parameters.get('programme')) || undefined;
  return [
    chosen,
    (allotments) =>
      allotments.length > 1 && (
        <TextField
          select
          fullWidth={false}
          label={t(texts.programme)}
          value={chosen ?? 0}
          onChange={({ target }) => change({ programme: target.value, page: null })}
          sx={{ minWidth: 200 }}
        >
          {allotments.map(({ id, parent_id, name }) => (
            <MenuItem key={id} value={id ?? 0} sx={{ pl: parent_id ? 4 : 2 }}>
              {t(id ? name : texts.wholeCall)}
            </MenuItem>
          ))}
        </TextField>
      ),
  ];
}
