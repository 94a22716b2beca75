import { Alert, Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Loaded, Panel, api, recordPath, unwrap, useText } from 'makhbar/admin';
import { formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { type DemandRecord, demandModel } from '../../../model/generated/entities/demand.ts';
import { SaveStatus, StepOnceSaved } from './Saving.tsx';
import { UnsavedAlert } from './Unsaved.tsx';
import { useUnsaved } from './autosave.ts';
import { STATUS } from './states.ts';
import { callTexts } from './callTexts.ts';
import { texts } from './texts.ts';

/** What the server would still hold against the dossier, and the button that sends it. */
export function Checklist({ demand }: { demand: DemandRecord }): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const { id } = demand;
  const hasFailed = useUnsaved().state === 'failed';
  const query = useQuery({
    queryKey: ['demands', 'checklist', id],
    queryFn: () => unwrap(api.GET('/api/v1/demands/{id}/checklist', { params: { path: { id } } })),
  });
  return (
    <Box component="aside" sx={{ position: { md: 'sticky' }, top: 72 }}>
      <Panel title={t(texts.checklist)} actions={<SaveStatus />}>
        <Loaded query={query}>
          {({ deadline, items }) => (
            <Stack spacing={2}>
              {deadline && (
                <Typography variant="body2">
                  {t(callTexts.until, { date: formatInstant(deadline) })}
                </Typography>
              )}
              {hasFailed && <UnsavedAlert />}
              {items.length === 0 ? (
                !hasFailed && <Alert severity="success">{t(texts.ready)}</Alert>
              ) : (
                <Stack
                  component="ul"
                  spacing={1}
                  tabIndex={0}
                  sx={{ p: 0, listStyle: 'none', maxHeight: '50vh', overflow: 'auto' }}
                >
                  {items.map(({ path, place, problem }) => (
                    <Box
                      component="li"
                      key={path}
                      sx={{ borderLeft: 3, borderColor: 'warning.main', pl: 1 }}
                    >
                      <Typography variant="body2" sx={{ fontWeight: 600 }}>
                        {t(place)}
                      </Typography>
                      <Typography variant="body2" color="textSecondary">
                        {t(problem)}
                      </Typography>
                    </Box>
                  ))}
                </Stack>
              )}
              <StepOnceSaved
                model={demandModel}
                record={demand}
                name={demand.status === STATUS.draft ? 'submit' : 'resubmit'}
                disabled={items.length > 0}
                onDone={() => navigate(recordPath('demands', id))}
              />
            </Stack>
          )}
        </Loaded>
      </Panel>
    </Box>
  );
}
