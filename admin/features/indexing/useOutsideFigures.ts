import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type Schemas, api, unwrap } from 'makhbar/admin';

/** What each outside source last said of a researcher. */
export function useOutsideFigures(
  id: number,
  enabled = true,
): UseQueryResult<Schemas['OutsideFigures'][]> {
  return useQuery({
    queryKey: ['searchers', id, 'figures'],
    queryFn: () => unwrap(api.GET('/api/v1/searchers/{id}/figures', { params: { path: { id } } })),
    enabled,
  });
}
