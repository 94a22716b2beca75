import { Autocomplete, Dialog, TextField } from '@mui/material';
import Fuse from 'fuse.js';
import { fold } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useText } from '../i18n/useText.ts';
import { useMe } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import { screensOf, trailOf } from './menu.ts';
import { texts } from './texts.ts';

const FUZZINESS = 0.4;

/** Finds a menu entry by its title or path, typing slips forgiven. */
export default function ScreenFinder({ onClose }: { onClose(): void }): ReactNode {
  const [t, { menus }, navigate] = [useText(), useMe(), useNavigate()];
  const options = screensOf(menus).map(({ path, title, aliases }) => ({
    path,
    aliases,
    words: fold(t(title)),
    label: trailOf(menus, path)
      .map((entry) => t(entry.title))
      .join(' / '),
  }));
  const index = new Fuse(options, {
    keys: [{ name: 'words', weight: 3 }, 'path', 'aliases'],
    threshold: FUZZINESS,
  });
  return (
    <Dialog
      open
      fullWidth
      onClose={onClose}
      slotProps={{
        paper: { 'aria-label': t(texts.findScreen), sx: { alignSelf: 'flex-start', p: 2 } },
      }}
    >
      <Autocomplete
        options={options}
        autoHighlight
        openOnFocus
        noOptionsText={t(common.noResult)}
        filterOptions={(all, { inputValue }) =>
          inputValue ? index.search(fold(inputValue)).map(({ item }) => item) : all
        }
        onChange={(_, option) => {
          if (option) void navigate(option.path);
          onClose();
        }}
        renderInput={(params) => <TextField {...params} autoFocus label={t(texts.findScreen)} />}
      />
    </Dialog>
  );
}
