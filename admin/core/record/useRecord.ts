import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { BaseRecord, EntityModel } from 'makhbar/model';
import { HttpError, useDataProvider } from 'react-admin';
import { useText } from '../i18n/useText.ts';
import { texts } from '../shell/texts.ts';

/**
 * One record, with its `allowed` actions. react-admin's `useGetOne` would start from a list's
 * copy, which has none and may be old. This one's key has a place of its own under `getOne`, so
 * that react-admin's mutations refresh it all the same.
 */
export function useRecord<Row extends BaseRecord>(
  { resource }: EntityModel<Row>,
  id: number | string | undefined,
): UseQueryResult<Row> {
  const [t, dataProvider] = [useText(), useDataProvider()];
  return useQuery({
    queryKey: [resource, 'getOne', { id: String(id) }, 'whole'],
    queryFn: async () => {
      // The server would refuse a mistyped address as it does a form, with "fields to correct".
      if (!/^[1-9]\d{0,8}$/.test(String(id))) throw new HttpError(t(texts.notFound), 404);
      return (await dataProvider.getOne<Row>(resource, { id: Number(id) as Row['id'] })).data;
    },
    enabled: id !== undefined,
    gcTime: 0,
  });
}
