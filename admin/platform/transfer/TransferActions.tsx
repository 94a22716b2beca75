import UploadIcon from '@mui/icons-material/FileUploadOutlined';
import { Button } from '@mui/material';
import { useCan, useResource, useText } from 'makhbar/admin';
import type { EntityModel } from 'makhbar/model';
import { type ReactNode, Suspense, lazy, useState } from 'react';
import { DownloadMenu } from './DownloadMenu.tsx';
import { buttonTexts } from './buttonTexts.ts';
import { useListAddress } from './useListAddress.ts';

const ImportDialog = lazy(async () => ({
  default: (await import('./ImportDialog.tsx')).ImportDialog,
}));

export default function TransferActions({ model }: { model: EntityModel }): ReactNode {
  const t = useText();
  const can = useCan();
  const addressOf = useListAddress();
  const [isImporting, setImporting] = useState(false);
  const isOffered = useResource(model.resource).screen.buttons?.import !== null;
  const canImport =
    isOffered &&
    model.operations.some(
      (operation) =>
        ['create', 'update'].includes(operation) && can(`${model.resource}.${operation}`),
    );
  return (
    <>
      <DownloadMenu
        label={t(buttonTexts.export)}
        choices={[
          { label: t(buttonTexts.xlsx), url: addressOf('export', 'xlsx') },
          { label: t(buttonTexts.csv), url: addressOf('export', 'csv') },
        ]}
      />
      {canImport && (
        <Button startIcon={<UploadIcon />} onClick={() => setImporting(true)}>
          {t(buttonTexts.import)}
        </Button>
      )}
      <Suspense>
        {isImporting && <ImportDialog model={model} onClose={() => setImporting(false)} />}
      </Suspense>
    </>
  );
}
