import { Alert, Box, Link, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Loaded, Panel, api, focusField, recordPath, unwrap, useText } from 'makhbar/admin';
import { findField, formatDate, formatInstant, toWallClock } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { type DemandRecord, demandModel } from '../../../model/generated/entities/demand.ts';
import { SaveStatus, StepOnceSaved } from './Saving.tsx';
import { HeldBackAlert } from './Unsaved.tsx';
import { useUnsaved } from './autosave.ts';
import { STATUS } from './states.ts';
import { callTexts } from './callTexts.ts';
import { texts } from './texts.ts';

/** The parts of the editor that are no field of the demand itself. */
const PARTS = ['form', 'teams', 'questions', 'members'];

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
              {deadline && !items.some(({ path }) => path === 'deadline') && (
                <Deadline at={deadline} />
              )}
              <HeldBackAlert />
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
                      <Place path={path}>{t(place)}</Place>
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

/** Leads to what must be corrected, when that is in the editor. */
function Place({ path, children }: { path: string; children: string }): ReactNode {
  const [head = ''] = path.split('.');
  const field = findField(demandModel, head);
  const isInEditor = PARTS.includes(head) || (field && !field.readOnly);
  return (
    <Typography variant="body2" sx={{ fontWeight: 600 }}>
      {isInEditor ? (
        <Link
          component="button"
          sx={{ font: 'inherit', textAlign: 'start' }}
          onClick={() => focusField(path.replace(/^questions/, 'answers'))}
        >
          {children}
        </Link>
      ) : (
        children
      )}
    </Typography>
  );
}

/** Only an expected report is still taken after its deadline. For the others, the list says why not. */
function Deadline({ at }: { at: string }): ReactNode {
  const t = useText();
  if (Date.parse(at) < Date.now())
    return (
      <Alert severity="warning">
        {t(callTexts.lateReport, { date: formatDate(toWallClock(at)) })}
      </Alert>
    );
  return <Typography variant="body2">{t(callTexts.until, { date: formatInstant(at) })}</Typography>;
}
