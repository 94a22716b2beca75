import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** A line without letters has no direction of its own, so it stays with the line before. */
const LINE_WITH_LETTERS = /^(?=.*\p{L})/mu;

/** Somebody's own words, with their line breaks. Each line of a string runs in its own direction. */
export function Prose({ children }: { children: ReactNode }): ReactNode {
  // `unicode-bidi: plaintext` would do without the split, but Chromium then misplaces brackets.
  const lines = typeof children === 'string' ? children.split(LINE_WITH_LETTERS) : [children];
  return (
    <Box sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {lines.map((line, index) => (
        <div key={index} dir="auto">
          {line}
        </div>
      ))}
    </Box>
  );
}
