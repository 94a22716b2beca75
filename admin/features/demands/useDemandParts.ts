import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { BaseRecord } from 'makhbar/model';
import { useDataProvider } from 'react-admin';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';

/** A demand's form or teams. Their key starts with `demands`, so each save fetches them again. */
export function useDemandParts(
  resource: string,
  { id }: DemandRecord,
): UseQueryResult<BaseRecord[]> {
  const dataProvider = useDataProvider();
  const query = {
    filter: { demand_id: id },
    sort: { field: 'id', order: 'ASC' as const },
    pagination: { page: 1, perPage: 100 },
  };
  return useQuery({
    queryKey: ['demands', 'parts', resource, id],
    queryFn: async () => (await dataProvider.getList<BaseRecord>(resource, query)).data,
    gcTime: 0,
  });
}
