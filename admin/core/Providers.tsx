import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { CssBaseline, ThemeProvider, createTheme } from '@mui/material';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { MutationCache, QueryClient, notifyManager } from '@tanstack/react-query';
import { type BaseRecord, type Language, setSite, translate } from 'makhbar/model';
import { type ReactNode, Suspense, use, useLayoutEffect, useMemo, useState } from 'react';
import {
  CoreAdminContext,
  type HttpError,
  Notification,
  ResourceDefinitionContext,
  type ResourceDefinitionContextValue,
  localStorageStore,
} from 'react-admin';
import { prefixer } from 'stylis';
import { BlueprintContext, useBlueprint } from './blueprint.ts';
import { dataProvider } from './data/dataProvider.ts';
import { detailsOf } from './data/http.ts';
import './fonts.css';
import { i18nProviderOf } from './i18n/provider.ts';
import { PreferencesProvider, usePreferences } from './preferences.tsx';
import { authProviderOf } from './session/authProvider.ts';
import { useFocusKeeper } from './shell/useFocusKeeper.ts';
import { useSingleClicks } from './shell/useSingleClicks.ts';
import { themeOf } from './theme.ts';
import type { AdminBlueprint, ResourceEntry } from './types.ts';

const CACHES = {
  ltr: createCache({ key: 'ltr' }),
  rtl: createCache({ key: 'rtl', stylisPlugins: [prefixer, rtlPlugin] }),
};
const store = localStorageStore('1', 'makhbar');

/** Preferences, theme, direction, words and data. It needs a router above it. */
export function Providers({
  blueprint,
  children,
}: {
  blueprint: AdminBlueprint;
  children: ReactNode;
}): ReactNode {
  setSite(blueprint.site);
  useSingleClicks();
  useFocusKeeper();
  return (
    <BlueprintContext value={blueprint}>
      <PreferencesProvider>
        <Suspense>
          <Themed>{children}</Themed>
        </Suspense>
      </PreferencesProvider>
    </BlueprintContext>
  );
}

function Themed({ children }: { children: ReactNode }): ReactNode {
  const [{ language, theme: colour, size, fontSize }] = usePreferences();
  const { logo, features, resources } = useBlueprint();
  const i18nProvider = use(i18nProviderOf(language));
  const theme = useMemo(
    () =>
      features.reduce(
        (earlier, feature) =>
          feature.theme ? createTheme(earlier, feature.theme(earlier)) : earlier,
        themeOf({ language, theme: colour, size, fontSize }),
      ),
    [features, language, colour, size, fontSize],
  );
  const [queryClient] = useState(createQueryClient);
  const [authProvider] = useState(() => authProviderOf(queryClient));
  const definitions = useMemo(() => definitionsOf(resources, language), [resources, language]);
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: theme.direction });
  }, [language, theme.direction]);
  useLayoutEffect(() => {
    if (logo) document.querySelector('link[rel=icon]')?.setAttribute('href', logo);
  }, [logo]);
  return (
    <CacheProvider value={CACHES[theme.direction]}>
      <ThemeProvider theme={theme}>
        <CssBaseline />
        <CoreAdminContext {...{ authProvider, dataProvider, i18nProvider, queryClient, store }}>
          <ResourceDefinitionContext value={definitions}>{children}</ResourceDefinitionContext>
          <Notification />
        </CoreAdminContext>
      </ThemeProvider>
    </CacheProvider>
  );
}

/** Every resource is registered from the start, though its screens are downloaded when first opened. */
function definitionsOf(
  resources: ResourceEntry[],
  language: Language,
): ResourceDefinitionContextValue {
  const definitions = resources.map(({ name, plural, operations }) => ({
    name,
    options: { label: translate(plural, language) },
    recordRepresentation: ({ display }: BaseRecord) =>
      display ? translate(display, language) : '',
    hasList: true,
    hasShow: true,
    hasEdit: operations.includes('update'),
    hasCreate: operations.includes('create'),
  }));
  return {
    definitions: Object.fromEntries(definitions.map((one) => [one.name, one])),
    register: () => undefined,
    unregister: () => undefined,
  };
}

function createQueryClient(): QueryClient {
  // With the default, a timer, a double click's second half comes before its button is disabled.
  notifyManager.setScheduler(queueMicrotask);
  // A read that ran out of time would do so again, and keep the user waiting three times as long.
  const retry = (failures: number, error: Error): boolean =>
    failures < 2 &&
    [0, 502, 503].includes((error as HttpError).status) &&
    detailsOf(error).code !== 'too_slow';
  const client: QueryClient = new QueryClient({
    mutationCache: new MutationCache({
      // react-admin's updates patch its own copy of a record, and a record's page has another.
      onSuccess(_data, _variables, _result, { options: { mutationKey: [resource, verb] = [] } }) {
        if (verb === 'update' || verb === 'updateMany')
          void client.invalidateQueries({ queryKey: [resource, 'getOne'] });
      },
    }),
    defaultOptions: {
      queries: { retry, refetchOnWindowFocus: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}
