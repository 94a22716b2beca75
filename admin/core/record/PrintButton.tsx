import PrintIcon from '@mui/icons-material/PrintOutlined';
import { Button, Menu, MenuItem } from '@mui/material';
import {
  type AnyRecord,
  type DocumentModel,
  type EntityModel,
  LANGUAGE_NAMES,
  type Language,
  isPrintable,
  site,
} from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { download } from '../data/api.ts';
import { useAction } from '../data/useAction.ts';
import { useText } from '../i18n/useText.ts';

/** Downloads a document for those of the records whose state allows it, in a chosen language. */
export function PrintButton({
  model,
  document,
  records,
}: {
  model: EntityModel;
  document: DocumentModel;
  records: AnyRecord[];
}): ReactNode {
  const t = useText();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const ids = records.filter((record) => isPrintable(model, document, record)).map(({ id }) => id);
  const { mutate, isPending } = useAction((language: Language) =>
    download(`/api/v1/${model.resource}/documents/${document.name}?language=${language}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ids }),
    }),
  );
  if (ids.length === 0) return null;
  const hasChoice = site.languages.length > 1;
  function print(language: Language): void {
    setAnchor(undefined);
    mutate(language);
  }
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<PrintIcon />}
        loading={isPending}
        loadingPosition="start"
        aria-haspopup={hasChoice && 'menu'}
        onClick={(event) => (hasChoice ? setAnchor(event.currentTarget) : print(site.languages[0]))}
      >
        {t(document.label)}
        {records.length > 1 && ` (${ids.length})`}
      </Button>
      <Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(undefined)}>
        {site.languages.map((language) => (
          <MenuItem key={language} lang={language} onClick={() => print(language)}>
            {LANGUAGE_NAMES[language]}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
