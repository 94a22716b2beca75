import CheckIcon from '@mui/icons-material/CheckOutlined';
import CloseIcon from '@mui/icons-material/CloseOutlined';
import {
  ButtonBase,
  Drawer,
  FormControlLabel,
  IconButton,
  MenuItem,
  Stack,
  Switch,
  TextField,
  Typography,
} from '@mui/material';
import { LANGUAGE_NAMES, type Language } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useBlueprint } from '../blueprint.ts';
import { useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { CHOICES, type Preferences, usePreferences } from '../preferences.tsx';
import { texts as common } from '../texts.ts';
import { colourOf } from '../theme.ts';
import { useLanguageChoice } from './LanguageSwitch.tsx';
import { texts } from './texts.ts';

const SWITCHES = ['pageTabs', 'fixedHeader', 'sidebarLogo', 'darkMenu', 'sidebar'] as const;

export default function SettingsPanel({ onClose }: { onClose(): void }): ReactNode {
  const [t, [preferences, choose], speak] = [useText(), usePreferences(), useLanguageChoice()];
  const { thousands } = useBlueprint();
  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t(texts.settings) } }}
    >
      <Stack spacing={2.5} sx={{ width: 300, p: 2.5 }}>
        <Row spread>
          <Typography variant="h2">{t(texts.settings)}</Typography>
          <IconButton aria-label={t(common.close)} onClick={onClose}>
            <CloseIcon />
          </IconButton>
        </Row>
        <div role="group" aria-label={t(texts.theme)}>
          <Typography color="textSecondary" gutterBottom>
            {t(texts.theme)}
          </Typography>
          <Row>
            {CHOICES.theme.map((theme) => (
              <ButtonBase
                key={theme}
                focusRipple
                aria-label={t(texts[theme])}
                aria-pressed={theme === preferences.theme}
                onClick={() => choose('theme', theme)}
                sx={{
                  width: 32,
                  height: 32,
                  borderRadius: 1,
                  color: '#fff',
                  bgcolor: colourOf(theme),
                }}
              >
                {theme === preferences.theme && <CheckIcon fontSize="small" />}
              </ButtonBase>
            ))}
          </Row>
        </div>
        {CHOICES.language.length > 1 && (
          <TextField
            select
            label={t(texts.language)}
            value={preferences.language}
            onChange={({ target }) => speak(target.value as Language)}
          >
            {CHOICES.language.map((language) => (
              <MenuItem key={language} value={language} lang={language}>
                {LANGUAGE_NAMES[language]}
              </MenuItem>
            ))}
          </TextField>
        )}
        <TextField
          select
          label={t(texts.size)}
          value={preferences.size}
          onChange={({ target }) => choose('size', target.value as Preferences['size'])}
        >
          {(['default', 'medium', 'small', 'mini'] as const).map((size) => (
            <MenuItem key={size} value={size}>
              {t(texts[size])}
            </MenuItem>
          ))}
        </TextField>
        <TextField
          select
          label={t(texts.fontSize)}
          value={preferences.fontSize}
          onChange={({ target }) =>
            choose('fontSize', Number(target.value) as Preferences['fontSize'])
          }
        >
          {CHOICES.fontSize.toSorted().map((size) => (
            <MenuItem key={size} value={size}>
              {size}
            </MenuItem>
          ))}
        </TextField>
        <Stack>
          {[...SWITCHES, ...(thousands ? (['thousands'] as const) : [])].map((name) => (
            <FormControlLabel
              key={name}
              label={t(texts[name])}
              control={
                <Switch
                  checked={preferences[name] === 1}
                  onChange={(_, on) => choose(name, on ? 1 : 0)}
                />
              }
            />
          ))}
        </Stack>
      </Stack>
    </Drawer>
  );
}
