import { Button } from '@mui/material';
import { download, useAction, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

export function ExportButton({ path }: { path: string }): ReactNode {
  const t = useText();
  const save = useAction(() => download(`/api/v1/${path}`));
  return (
    <Button loading={save.isPending} onClick={() => save.mutate()}>
      {t(texts.export)}
    </Button>
  );
}
