import OpenIcon from '@mui/icons-material/OpenInNewOutlined';
import { AppBar, Box, Button, Toolbar, Typography } from '@mui/material';
import { LANGUAGE_NAMES, site } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { Route, Routes, useParams } from 'react-router-dom';
import { useText } from '../core/i18n/useText.ts';
import { usePreferences } from '../core/preferences.tsx';
import { Brand } from '../core/shell/Brand.tsx';
import { Overview } from './Overview.tsx';
import { Sidebar } from './Sidebar.tsx';
import { AdoptDialog, useDroppedFiles } from './change/AdoptDialog.tsx';
import { ChangeBar } from './change/ChangeBar.tsx';
import { DocumentEditor } from './editor/DocumentEditor.tsx';
import { texts } from './texts.ts';
import { useWorkbench } from './workbench.tsx';

export function Studio(): ReactNode {
  const [files, setFiles] = useState<File[]>([]);
  useDroppedFiles(setFiles);
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', height: { md: '100vh' } }}>
      <TopBar />
      <Box sx={{ display: { md: 'flex' }, flex: 1, minHeight: 0 }}>
        <Sidebar onFiles={setFiles} />
        <Box
          component="main"
          sx={{ flex: 1, minWidth: 0, overflow: 'auto', p: { xs: 1.5, md: 3 } }}
        >
          <Routes>
            <Route path="/:folder/:name/:tab?" element={<Opened />} />
            <Route path="*" element={<Overview />} />
          </Routes>
        </Box>
      </Box>
      <ChangeBar />
      {files.length > 0 && <AdoptDialog files={files} onClose={() => setFiles([])} />}
    </Box>
  );
}

function Opened(): ReactNode {
  const { folder, name, tab } = useParams();
  const key = `${folder}/${name}`;
  const { schemas } = useWorkbench();
  if (!schemas[key]) return <Overview />;
  return <DocumentEditor key={key} documentKey={key} tab={tab} />;
}

function TopBar(): ReactNode {
  const t = useText();
  const [{ language }, choose] = usePreferences();
  const { applicationUrl } = useWorkbench().workspace;
  return (
    <AppBar
      elevation={0}
      position="static"
      color="inherit"
      sx={{ borderBottom: 1, borderColor: 'divider' }}
    >
      <Toolbar variant="dense" sx={{ gap: 1.5, flexWrap: 'wrap' }}>
        <Brand size={26} />
        <Typography color="textSecondary" sx={{ flex: 1 }}>
          {t(texts.studio)}
        </Typography>
        {site.languages
          .filter((other) => other !== language)
          .map((other) => (
            <Button
              key={other}
              lang={other}
              color="inherit"
              onClick={() => choose('language', other)}
            >
              {LANGUAGE_NAMES[other]}
            </Button>
          ))}
        <Button href={applicationUrl} target="application" endIcon={<OpenIcon />}>
          {t(texts.openApplication)}
        </Button>
      </Toolbar>
    </AppBar>
  );
}
