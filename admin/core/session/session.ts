import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { createContext, use, useCallback } from 'react';
import { type Schemas, api, unwrap } from '../data/api.ts';
import { expiry } from '../data/http.ts';
import { readCookie } from '../preferences.tsx';

export type Me = Schemas['Me'];

export const MeContext = createContext<Me | null>(null);

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('This component is for signed-in users.');
  return me;
}

/** Whether the user holds a privilege at some scope. For one record, read its `allowed`. */
export function useCan(): (privilege: string) => boolean {
  const buttons = use(MeContext)?.buttons;
  return useCallback((privilege) => buttons?.includes(privilege) ?? false, [buttons]);
}

/** The signed-in user, or null for a visitor. */
export function useSession(): UseQueryResult<Me | null> {
  return useQuery({
    queryKey: ['me'],
    staleTime: 60_000,
    queryFn: () =>
      expiry.renew || readCookie('XSRF-TOKEN') ? unwrap(api.GET('/api/v1/me')) : null,
  });
}

/** Ends with a fresh page, so that nothing of this user stays in memory. */
export async function signOut(): Promise<void> {
  expiry.renew = undefined;
  await api.POST('/api/v1/auth/logout');
  document.cookie = 'XSRF-TOKEN=; path=/; max-age=0';
  sessionStorage.clear();
  location.assign('/login');
}
