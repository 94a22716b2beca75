import WriteIcon from '@mui/icons-material/ForwardToInboxOutlined';
import { Button } from '@mui/material';
import { useCan, useText } from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { MailDialog } from './MailDialog.tsx';
import { texts } from './texts.ts';

export function WriteButton({ records = [] }: { records?: { id: number }[] }): ReactNode {
  const [t, can] = [useText(), useCan()];
  const [isOpen, setOpen] = useState(false);
  return (
    can('mails.send') &&
    can('searchers.read') && (
      <>
        <Button variant="outlined" startIcon={<WriteIcon />} onClick={() => setOpen(true)}>
          {t(texts.write)}
        </Button>
        <MailDialog
          multiple
          open={isOpen}
          searcherIds={records.map(({ id }) => id)}
          onClose={() => setOpen(false)}
        />
      </>
    )
  );
}
