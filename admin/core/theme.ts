import { type Theme, createTheme } from '@mui/material';
import { arSD, enUS, frFR } from '@mui/material/locale';
import { directionOf, site } from 'makhbar/model';
import type { Preferences } from './preferences.tsx';

/** Each has a contrast of at least 4.5 against white. */
const THEME_COLOURS = {
  blue: '#1c5899',
  green: '#1d6b45',
  black: '#2b3340',
  red: '#a82a35',
  orange: '#a84a08',
  aqua: '#0b6b78',
};

const SPACING: Record<Preferences['size'], number> = { default: 9, medium: 8, small: 7, mini: 6 };
const LINE = '#dde3ea';
const INK = '#1a2533';
const MUTED = '#526072';
/** The ring shows the keyboard's focus; the pulse would wash out the label. */
const NO_PULSE = { disableFocusRipple: true };

export function colourOf(theme: Preferences['theme']): string {
  return theme === 'siteColour' ? (site.colour ?? THEME_COLOURS.blue) : THEME_COLOURS[theme];
}

export function themeOf({
  theme,
  language,
  size,
  fontSize,
}: Pick<Preferences, 'theme' | 'language' | 'size' | 'fontSize'>): Theme {
  const controls = size === 'default' ? 'medium' : 'small';
  const heading = (scale: number): Record<string, number> => ({
    fontSize: Math.round(fontSize * scale),
    fontWeight: 600,
    lineHeight: language === 'ar' ? 1.55 : 1.35,
    letterSpacing: 0,
  });
  return createTheme(
    {
      direction: directionOf(language),
      spacing: SPACING[size],
      shape: { borderRadius: 8 },
      focusVisible: true,
      motion: { reducedMotion: 'system' },
      breakpoints: { values: { xs: 0, sm: 600, md: 992, lg: 1280, xl: 1600 } },
      palette: {
        primary: { main: colourOf(theme) },
        secondary: { main: '#0f766e' },
        success: { main: '#1d6b45' },
        warning: { main: '#935200' },
        error: { main: '#b3261e' },
        info: { main: '#1c5899' },
        background: { default: '#f3f5f8' },
        text: { primary: INK, secondary: MUTED },
        divider: LINE,
      },
      typography: {
        fontFamily: '"IBM Plex Sans", "IBM Plex Sans Arabic", sans-serif',
        fontSize,
        fontWeightMedium: 600,
        fontWeightBold: 600,
        h1: heading(1.6),
        h2: heading(1.15),
        h3: heading(1),
        h4: heading(2),
        h5: heading(1.4),
        h6: heading(1.2),
        body1: { fontSize },
        body2: { fontSize: fontSize - 1 },
        button: { fontSize: Math.max(fontSize - 2, 12), textTransform: 'none' },
      },
      components: {
        MuiPaper: { defaultProps: { elevation: 0 } },
        MuiCard: { defaultProps: { variant: 'outlined' } },
        MuiPopover: { defaultProps: { elevation: 6 } },
        MuiButton: {
          defaultProps: { disableElevation: true, ...NO_PULSE },
          styleOverrides: {
            root: { minHeight: 34 },
            // These stand on dark grounds too, where a ring of the theme's colour would be lost.
            colorInherit: { '&.Mui-focusVisible': { outlineColor: 'currentColor' } },
          },
        },
        MuiIconButton: { defaultProps: NO_PULSE },
        MuiTextField: { defaultProps: { size: controls, fullWidth: true } },
        MuiOutlinedInput: { styleOverrides: { root: { backgroundColor: '#fff' } } },
        MuiFormHelperText: { styleOverrides: { root: { '&.Mui-disabled': { color: MUTED } } } },
        MuiAutocomplete: {
          defaultProps: { size: controls },
          styleOverrides: {
            paper: { border: `1px solid ${LINE}`, boxShadow: '0 6px 20px #1a253326' },
            listbox: { maxHeight: 250 },
          },
        },
        MuiMenuItem: {
          styleOverrides: { root: { fontSize: fontSize > 14 ? fontSize - 1 : fontSize } },
        },
        MuiToggleButton: { defaultProps: NO_PULSE, styleOverrides: { root: { color: MUTED } } },
        MuiChip: {
          defaultProps: { size: 'small' },
          styleOverrides: {
            root: {
              '@media (max-width: 600px)': {
                height: 'auto',
                minHeight: 24,
                '& .MuiChip-label': { whiteSpace: 'normal' },
              },
            },
          },
        },
        MuiLink: { defaultProps: { underline: 'hover' } },
        MuiTab: {
          defaultProps: NO_PULSE,
          styleOverrides: { root: { fontSize: fontSize - 1, minHeight: 44 } },
        },
        MuiTable: { defaultProps: { size: controls } },
        MuiTableCell: {
          styleOverrides: {
            root: { borderColor: LINE, fontSize: fontSize - 1 },
            // Digits run from left to right in Arabic too, so numbers line up on the same side.
            alignRight: language === 'ar' ? { textAlign: 'start', flexDirection: 'row' } : {},
            head: { color: MUTED, backgroundColor: '#f8fafc', whiteSpace: 'nowrap' },
          },
        },
        MuiDialog: {
          styleOverrides: {
            paper: {
              '@media (max-width: 600px)': {
                margin: 8,
                width: 'calc(100% - 16px)',
                maxWidth: 'none',
              },
            },
          },
        },
        MuiDialogActions: { styleOverrides: { root: { padding: '12px 24px 20px' } } },
      },
    },
    { fr: frFR, ar: arSD, en: enUS }[language],
  );
}
