import { Alert, type AlertColor, AlertTitle, Box, Button } from '@mui/material';
import { Prose, Row, useText } from 'makhbar/admin';
import type { Text } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface Props {
  severity: AlertColor;
  title?: string;
  /** In the agency's own words. */
  note?: string | null;
  text: string;
  /** What to do about it. */
  children?: ReactNode;
}

/** Where things stand. Its button goes under the text on a narrow screen. */
export function Notice({ severity, title, note, text, children }: Props): ReactNode {
  return (
    <Alert
      severity={severity}
      sx={{ alignItems: title ? undefined : 'center', '& .MuiAlert-message': { flex: 1 } }}
    >
      <Row spread>
        <Box sx={{ flex: '1 1 240px' }}>
          {title && <AlertTitle>{title}</AlertTitle>}
          {note && (
            <Box sx={{ mb: 0.5 }}>
              <Prose>{note}</Prose>
            </Box>
          )}
          {text}
        </Box>
        {children}
      </Row>
    </Alert>
  );
}

export function NoticeLink({ to, label }: { to: string; label: Text }): ReactNode {
  return (
    <Button color="inherit" variant="outlined" size="small" component={Link} to={to}>
      {useText()(label)}
    </Button>
  );
}
