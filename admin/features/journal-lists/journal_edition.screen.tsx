import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Button } from '@mui/material';
import { defineScreen, useCan, useText } from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { journalEditionModel } from '../../../model/generated/entities/journal_edition.ts';
import { ListDialog } from './ListDialog.tsx';
import { texts } from './texts.ts';

export default defineScreen(journalEditionModel, { listActions: [LoadButton] });

function LoadButton(): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  if (!useCan()('journal-editions.create')) return null;
  return (
    <>
      <Button variant="outlined" startIcon={<UploadIcon />} onClick={() => setOpen(true)}>
        {t(texts.title)}
      </Button>
      {isOpen && <ListDialog onClose={() => setOpen(false)} />}
    </>
  );
}
