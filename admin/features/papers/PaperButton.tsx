import PdfIcon from '@mui/icons-material/PictureAsPdfOutlined';
import { Button, Menu, MenuItem } from '@mui/material';
import { useAction, useText } from 'makhbar/admin';
import { type Language, type Text, site } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { downloadPosted } from './downloadPosted.ts';
import { texts } from './texts.ts';

export interface Selection {
  resource: string;
  kind?: string;
  ids: number[];
}

interface Choice {
  language: Language;
  format: 'pdf' | 'zip';
}

/** Downloads the official papers of these records. Several come as one PDF or as a ZIP. */
export function PaperButton({ label, ...selection }: Selection & { label: Text }): ReactNode {
  const t = useText();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const save = useAction((choice: Choice) =>
    downloadPosted('papers/download', { ...selection, ...choice }),
  );
  const count = selection.ids.length;
  const isSeveral = count > 1;
  const formats: Choice['format'][] = isSeveral ? ['pdf', 'zip'] : ['pdf'];
  const choices = formats.flatMap((format) =>
    site.languages.map((language) => ({ language, format })),
  );
  function choose(choice: Choice): void {
    setAnchor(undefined);
    save.mutate(choice);
  }
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<PdfIcon />}
        loading={save.isPending}
        loadingPosition="start"
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t(label)}
        {isSeveral && ` (${count})`}
      </Button>
      <Menu anchorEl={anchor} open={Boolean(anchor)} onClose={() => setAnchor(undefined)}>
        {choices.map((choice, index) => {
          const language = t(texts[choice.language]);
          return (
            <MenuItem key={index} onClick={() => choose(choice)}>
              {isSeveral ? t(texts[choice.format], { language }) : language}
            </MenuItem>
          );
        })}
      </Menu>
    </>
  );
}
