import { Alert } from '@mui/material';
import {
  type EntityModel,
  type Values,
  fieldsNamed,
  isValues,
  splitFilterKey,
} from 'makhbar/model';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useListContext } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import { detailsOf } from '../data/http.ts';
import { useText } from '../i18n/useText.ts';
import { listSearch } from './paths.ts';
import { texts } from './texts.ts';

/**
 * A saved view or a bookmark may name a field that has since been renamed or removed. When the
 * server refuses it, this opens the list without that condition or order, and says so.
 */
export function OutdatedAddress({ model }: { model: EntityModel }): ReactNode {
  const [t, navigate, { pathname, state }] = [useText(), useNavigate(), useLocation()];
  const { error, filterValues, sort } = useListContext();
  const trim = useEffectEvent((refused: string[]) => {
    // A refused value of a known field is the user's to correct, perhaps as they type it.
    const unknown = refused.filter((key) => !isKnown(model, key));
    const entries = Object.entries(filterValues);
    const kept = entries.filter((entry) => !keysOf(entry).some((key) => unknown.includes(key)));
    const isSortLost = refused.includes('sort') && sort.field !== model.sort.field;
    if (kept.length === entries.length && !isSortLost) return;
    const search = listSearch(Object.fromEntries(kept), isSortLost ? model.sort : sort);
    void navigate({ pathname, search }, { replace: true, state: { isTrimmed: true } });
  });
  useEffect(() => trim(Object.keys(detailsOf(error).errors)), [error]);
  return (
    state?.isTrimmed && (
      <Alert severity="warning" sx={{ mx: 1.5, mb: 1.5 }}>
        {t(texts.trimmed)}
      </Alert>
    )
  );
}

function isKnown(model: EntityModel, key: string): boolean {
  const names = [key, splitFilterKey(key)[0]];
  return key === 'q' || names.some((name) => fieldsNamed(model, name).length > 0);
}

/** A filter's key, with those inside it when it is `_or` or `_not`. */
function keysOf([key, value]: [string, unknown]): string[] {
  const branches: Values[] = [value].flat().filter(isValues);
  return [key, ...branches.flatMap((branch) => Object.entries(branch).flatMap(keysOf))];
}
