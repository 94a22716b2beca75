import { Alert, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  api,
  commonTexts,
  defineScreen,
  recordPath,
  unwrap,
  useAction,
  useCan,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { type GridRecord, gridModel } from '../../../model/generated/entities/grid.ts';
import { GridPoints, GridPointsInput } from './GridPoints.tsx';
import { texts } from './texts.ts';

export default defineScreen(gridModel, {
  fields: { points: GridPoints },
  inputs: { points: GridPointsInput },
  actions: [CopyButton],
  banners: [FrozenNotice],
  formBanners: [({ record }) => record && <FrozenNotice record={record} />],
});

function FrozenNotice({ record: { id } }: { record: GridRecord }): ReactNode {
  const t = useText();
  const { data } = useQuery({
    queryKey: ['grids', id, 'usage'],
    queryFn: () => unwrap(api.GET('/api/v1/grids/{id}/usage', { params: { path: { id } } })),
  });
  return data?.frozen && <Alert severity="info">{t(texts.frozen)}</Alert>;
}

function CopyButton({ record: { id } }: { record: GridRecord }): ReactNode {
  const [t, can, navigate] = [useText(), useCan(), useNavigate()];
  const copy = useAction(async () => {
    const created = await unwrap(api.POST('/api/v1/grids/{id}/copy', { params: { path: { id } } }));
    await navigate(recordPath('grids', created.id));
  }, commonTexts.added);
  return (
    can('grids.create') && (
      <Button variant="outlined" loading={copy.isPending} onClick={() => copy.mutate()}>
        {t(texts.copy)}
      </Button>
    )
  );
}
