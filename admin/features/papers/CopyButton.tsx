import { DialogButton, api, unwrap, useAnnounce, useCan, useText } from 'makhbar/admin';
import { mapLanguages, translate } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { Selection } from './PaperButton.tsx';
import { texts } from './texts.ts';

const OUTCOMES = ['copied', 'already', 'unreached'] as const;

/** Mails the papers of these records to their establishments. */
export function CopyButton(body: Selection): ReactNode {
  const [t, can, announce] = [useText(), useCan(), useAnnounce()];
  async function send(): Promise<void> {
    const counts = await unwrap(api.POST('/api/v1/papers/copy', { body }));
    const summary = mapLanguages((language) =>
      OUTCOMES.filter((outcome) => counts[outcome] > 0)
        .map((outcome) => translate(texts[outcome], language, { count: counts[outcome] }))
        .join(' '),
    );
    announce[counts.unreached > 0 ? 'warn' : 'success'](summary);
  }
  return (
    can('issued-papers.copy') && (
      <DialogButton
        label={t(texts.copy)}
        question={t(texts.copyHelp)}
        submitLabel={t(texts.send)}
        onSubmit={send}
      />
    )
  );
}
