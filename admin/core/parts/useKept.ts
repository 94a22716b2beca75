import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';

const KEPT_MS = 3_600_000;

/**
 * Like `useState`, but the value is still there when the user follows a link and comes back.
 * It is forgotten on a reload, or an hour after its screen was left.
 */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const client = useQueryClient();
  const queryKey = ['kept', key];
  const { data } = useQuery<{ value: Value }>({ queryKey, queryFn: skipToken, gcTime: KEPT_MS });
  return [data ? data.value : initial, (value) => void client.setQueryData(queryKey, { value })];
}
