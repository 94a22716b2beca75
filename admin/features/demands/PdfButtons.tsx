import PdfIcon from '@mui/icons-material/PictureAsPdfOutlined';
import { Button } from '@mui/material';
import { Row, download, useAction, useText } from 'makhbar/admin';
import { site } from 'makhbar/model';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

const PDF_NAMES = { fr: texts.inFrench, ar: texts.inArabic, en: texts.inEnglish };

/** Downloads the PDF at `path`, with a button for each language. */
export function PdfButtons({ path }: { path: string }): ReactNode {
  const t = useText();
  const save = useAction((language: string) => download(`/api/v1/${path}?language=${language}`));
  return (
    <Row>
      {site.languages.map((language) => (
        <Button
          key={language}
          startIcon={<PdfIcon />}
          disabled={save.isPending}
          onClick={() => save.mutate(language)}
        >
          {t(PDF_NAMES[language])}
        </Button>
      ))}
    </Row>
  );
}
