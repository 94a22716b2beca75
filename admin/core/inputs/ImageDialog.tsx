import CloseIcon from '@mui/icons-material/CloseOutlined';
import {
  Alert,
  Button,
  CircularProgress,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  IconButton,
  Stack,
  Typography,
} from '@mui/material';
import type { FileValue } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { postFile } from '../data/api.ts';
import { detailsOf } from '../data/http.ts';
import { FileLink } from '../fields/FieldValue.tsx';
import { useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { texts } from '../texts.ts';
import { FileButton } from './FileEditor.tsx';

interface Picture {
  source: File;
  stored?: FileValue;
  failure?: string;
}

/** Uploads pictures for the editor. It confirms only once every one of them is stored. */
export function ImageDialog({
  onConfirm,
  onClose,
}: {
  onConfirm(images: FileValue[]): void;
  onClose(): void;
}): ReactNode {
  const t = useText();
  const [pictures, setPictures] = useState<Picture[]>([]);
  const [isEarly, setEarly] = useState(false);
  const settle = (next: Picture): void =>
    setPictures((all) => all.map((one) => (one.source === next.source ? next : one)));
  const add = (sources: File[]): void => {
    setPictures([...pictures, ...sources.map((source) => ({ source }))]);
    for (const source of sources) {
      postFile(source).then(
        (stored) => settle({ source, stored }),
        (error: Error) =>
          settle({ source, failure: detailsOf(error).errors.file ?? error.message }),
      );
    }
  };
  const images = pictures.flatMap(({ stored }) => stored ?? []);
  const isReady = images.length === pictures.length;
  return (
    <Dialog open onClose={onClose} fullWidth>
      <DialogTitle>{t(texts.images)}</DialogTitle>
      <DialogContent>
        <Stack spacing={1} sx={{ alignItems: 'flex-start' }}>
          {isEarly && !isReady && <Alert severity="warning">{t(texts.imagesPending)}</Alert>}
          {pictures.map(({ source, stored, failure }, index) => (
            <Row key={index}>
              {stored ? <FileLink file={stored} /> : <bdi>{source.name}</bdi>}
              {failure ? (
                <Typography color="error">{failure}</Typography>
              ) : (
                !stored && <CircularProgress size={16} aria-label={t(texts.loading)} />
              )}
              <IconButton
                size="small"
                aria-label={t(texts.remove)}
                onClick={() => setPictures(pictures.toSpliced(index, 1))}
              >
                <CloseIcon fontSize="small" />
              </IconButton>
            </Row>
          ))}
          <FileButton multiple extensions={['png', 'jpg', 'jpeg', 'gif', 'bmp']} onPick={add}>
            {t(texts.attach)}
          </FileButton>
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(texts.cancel)}</Button>
        <Button
          variant="contained"
          disabled={pictures.length === 0}
          onClick={() => (isReady ? onConfirm(images) : setEarly(true))}
        >
          {t(texts.confirm)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
