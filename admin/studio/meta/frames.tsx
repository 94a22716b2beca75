// What stands around the inputs of a form.
import AddIcon from '@mui/icons-material/AddOutlined';
import UpIcon from '@mui/icons-material/ArrowUpwardOutlined';
import CloseIcon from '@mui/icons-material/CloseOutlined';
import {
  Alert,
  Autocomplete,
  Box,
  Button,
  IconButton,
  ListItemText,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { texts as common } from '../../core/texts.ts';
import { english } from '../english.tsx';
import { texts } from '../texts.ts';
import { useProblem } from './context.ts';
import { wordsFor } from './keywordTexts.ts';
import { type Meta, metaOfKey } from './shapes.ts';

export const ADD = {
  size: 'small',
  variant: 'outlined',
  startIcon: <AddIcon />,
  sx: { alignSelf: 'flex-start' },
} as const;

export function Group({
  label,
  path,
  children,
}: {
  label: string;
  path: string[];
  children: ReactNode;
}): ReactNode {
  const problem = useProblem(path, false);
  return (
    <Box
      component="fieldset"
      sx={{ m: 0, p: 1.5, minWidth: 0, border: 1, borderColor: 'divider', borderRadius: 1 }}
    >
      <Typography component="legend" variant="h3" sx={{ px: 0.5 }}>
        {label}
      </Typography>
      <Stack spacing={2} useFlexGap>
        {problem && <Alert severity="error">{english(problem)}</Alert>}
        {children}
      </Stack>
    </Box>
  );
}

export function Removable({
  name,
  onRemove,
  onUp,
  children,
}: {
  name: string;
  onRemove?(): void;
  onUp?(): void;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <Box sx={{ display: 'flex', gap: 0.5, alignItems: 'flex-start' }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>{children}</Box>
      {onRemove && (
        <Stack sx={{ mt: 0.5 }}>
          <IconButton size="small" aria-label={`${t(common.remove)} ${name}`} onClick={onRemove}>
            <CloseIcon fontSize="small" />
          </IconButton>
          {onUp && (
            <IconButton size="small" aria-label={`${t(common.moveUp)} ${name}`} onClick={onUp}>
              <UpIcon fontSize="small" />
            </IconButton>
          )}
        </Stack>
      )}
    </Box>
  );
}

export function KeywordPicker({
  meta,
  keywords,
  onPick,
}: {
  meta: Meta;
  keywords: string[];
  onPick(key: string): void;
}): ReactNode {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  if (!isOpen)
    return (
      <Button
        size="small"
        color="inherit"
        startIcon={<AddIcon />}
        onClick={() => setOpen(true)}
        sx={{ alignSelf: 'flex-start', my: -1, color: 'text.secondary' }}
      >
        {t(texts.addSetting)}
      </Button>
    );
  return (
    <Autocomplete
      open
      autoHighlight
      options={keywords}
      getOptionLabel={(key) => `${wordsFor(t, key)} ${key}`}
      onChange={(_, key) => key && onPick(key)}
      onClose={() => setOpen(false)}
      renderOption={(props, key) => (
        <li {...props} key={key}>
          <ListItemText
            primary={wordsFor(t, key)}
            secondary={english(
              [key, metaOfKey(meta, key)?.description].filter(Boolean).join(' · '),
            )}
          />
        </li>
      )}
      renderInput={(params) => <TextField {...params} autoFocus label={t(texts.addSetting)} />}
    />
  );
}
