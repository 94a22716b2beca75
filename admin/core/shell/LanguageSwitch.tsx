import { Button } from '@mui/material';
import { LANGUAGE_NAMES, type Language, mapLanguages, site, translate } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useAnnounce, useReload } from '../data/useAction.ts';
import { i18nProviderOf } from '../i18n/provider.ts';
import { usePreferences } from '../preferences.tsx';
import { texts } from './texts.ts';

/** One press between the site's first two languages. */
export function LanguageSwitch(): ReactNode {
  const [{ language }] = usePreferences();
  const [first, second] = site.languages;
  return second && <LanguageButton language={language === second ? first : second} />;
}

/** Every other language of the site, for a visitor, who has no settings to choose one in. */
export function OtherLanguages(): ReactNode {
  const [{ language }] = usePreferences();
  return (
    <div>
      {site.languages
        .filter((other) => other !== language)
        .map((other, place) => (
          // Keyed by place, so that the pressed button stays and keeps the focus.
          <LanguageButton key={place} language={other} />
        ))}
    </div>
  );
}

function LanguageButton({ language }: { language: Language }): ReactNode {
  const speak = useLanguageChoice();
  return (
    <Button lang={language} color="inherit" onClick={() => speak(language)} sx={{ flex: 'none' }}>
      {LANGUAGE_NAMES[language]}
    </Button>
  );
}

export function useLanguageChoice(): (language: Language) => void {
  const [[, choose], announce, reload] = [usePreferences(), useAnnounce(), useReload()];
  function speak(language: Language): void {
    choose('language', language);
    announce.success(mapLanguages(() => translate(texts.languageChanged, language)));
    // The server sorts names in the reader's language.
    void reload();
  }
  // Its words are downloaded first, since the application could show nothing without them.
  return (language) =>
    void i18nProviderOf(language).then(
      () => speak(language),
      () => announce.warn(texts.languageMissing),
    );
}
