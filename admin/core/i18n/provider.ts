import type { Language } from 'makhbar/model';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import type { I18nProvider, TranslationMessages } from 'react-admin';

const MESSAGES: Record<Language, () => Promise<{ default: TranslationMessages }>> = {
  fr: () => import('./french.ts'),
  ar: () => import('./arabic.ts'),
  en: () => import('ra-language-english'),
};

const providers = new Map<Language, Promise<I18nProvider>>();

/** The words of react-admin's own components, downloaded for one language at a time. */
export function i18nProviderOf(language: Language): Promise<I18nProvider> {
  const provider =
    providers.get(language) ??
    MESSAGES[language]().then(({ default: messages }) =>
      polyglotI18nProvider(() => messages, language, [], {
        allowMissing: true,
        onMissingKey: (key: string, options?: { _?: string }) => options?._ ?? key,
      }),
    );
  providers.set(language, provider);
  return provider;
}
