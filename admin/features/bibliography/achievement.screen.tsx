import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import LibraryAddIcon from '@mui/icons-material/LibraryAddOutlined';
import { Button } from '@mui/material';
import { defineScreen, download, useAction, useCan, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { achievementModel } from '../../../model/generated/entities/achievement.ts';
import { texts } from './texts.ts';

export default defineScreen(achievementModel, { listActions: [ImportLink, BibtexButton] });

function ImportLink(): ReactNode {
  const t = useText();
  const { filter } = useListContext();
  if (!useCan()('achievements.create')) return null;
  const query = Number.isInteger(filter?.searcher_id) ? `?searcher_id=${filter?.searcher_id}` : '';
  return (
    <Button component={Link} to={`/private/publications${query}`} startIcon={<LibraryAddIcon />}>
      {t(texts.title)}
    </Button>
  );
}

function BibtexButton(): ReactNode {
  const t = useText();
  const { filter, filterValues } = useListContext();
  const query = new URLSearchParams({ filter: JSON.stringify({ ...filterValues, ...filter }) });
  const action = useAction(() => download(`/api/v1/achievements/bibtex?${query}`));
  return (
    <Button
      title={t(texts.bibtexHelp)}
      startIcon={<DownloadIcon />}
      loading={action.isPending}
      onClick={() => action.mutate()}
    >
      BibTeX
    </Button>
  );
}
