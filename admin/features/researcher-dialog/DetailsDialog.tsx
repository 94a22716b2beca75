import CloseIcon from '@mui/icons-material/CloseOutlined';
import { Box, Dialog, DialogContent, DialogTitle, IconButton, useMediaQuery } from '@mui/material';
import { Boundary, commonTexts, useText } from 'makhbar/admin';
import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  /** Takes 90% of the screen, and stays open on a click outside. */
  main?: boolean;
  onClose(): void;
  children: ReactNode;
}

export function DetailsDialog({ title, main, onClose, children }: Props): ReactNode {
  const [t, titleId] = [useText(), useId()];
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  return (
    <Dialog
      open
      fullWidth
      fullScreen={isPhone}
      maxWidth={main ? false : 'md'}
      aria-labelledby={titleId}
      onClose={(_, reason) => (!main || reason === 'escapeKeyDown') && onClose()}
      slotProps={{
        paper: { sx: main && !isPhone ? { width: '90%', height: '90%', m: 0 } : undefined },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', pr: 1.5 }}>
        <DialogTitle id={titleId}>{title}</DialogTitle>
        <IconButton aria-label={t(commonTexts.close)} onClick={onClose}>
          <CloseIcon />
        </IconButton>
      </Box>
      <DialogContent
        dividers
        tabIndex={0}
        sx={{ bgcolor: 'background.default', px: { xs: 1.5, sm: 3 } }}
      >
        <Boundary>{children}</Boundary>
      </DialogContent>
    </Dialog>
  );
}
