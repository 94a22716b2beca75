import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAnnounce } from '../../core/data/useAction.ts';
import { useText } from '../../core/i18n/useText.ts';
import { Loaded } from '../../core/parts/states.tsx';
import { texts as common } from '../../core/texts.ts';
import { adopt, describe } from '../api.ts';
import { english } from '../english.tsx';
import { texts } from '../texts.ts';
import { useWorkbench } from '../workbench.tsx';
import { Listing } from './parts.tsx';

/** What `adopt` proposes for some spreadsheets, and the button that carries it out. */
export function AdoptDialog({ files, onClose }: { files: File[]; onClose(): void }): ReactNode {
  const [t, announce, navigate, { reload }] = [
    useText(),
    useAnnounce(),
    useNavigate(),
    useWorkbench(),
  ];
  const proposal = useQuery({
    queryKey: ['adopt', files.map(({ name, lastModified }) => [name, lastModified])],
    queryFn: () => adopt(files, true),
    gcTime: 0,
  });
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => adopt(files, false),
    onSettled: reload,
    onSuccess() {
      announce.success(texts.adopted);
      void describe();
      void navigate('/');
      onClose();
    },
  });
  return (
    <Dialog open fullWidth maxWidth="md" onClose={() => !isPending && onClose()}>
      <DialogTitle>{t(texts.adopt)}</DialogTitle>
      <DialogContent tabIndex={0}>
        {error && (
          <Alert severity="error" sx={{ mb: 2, whiteSpace: 'pre-line' }}>
            {english(error.message)}
          </Alert>
        )}
        <Loaded query={proposal}>
          {({ report }) => (
            <>
              <Typography>{t(texts.adoptHelp)}</Typography>
              <Listing text={report} />
            </>
          )}
        </Loaded>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose} disabled={isPending}>
          {t(common.cancel)}
        </Button>
        <Button
          variant="contained"
          disabled={!proposal.isSuccess}
          loading={isPending}
          onClick={() => mutate()}
        >
          {t(texts.adoptNow)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Files may be dropped anywhere on the page. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    function catchFiles(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, catchFiles, { signal: listening.signal });
    return () => listening.abort();
  }, [onFiles]);
}
