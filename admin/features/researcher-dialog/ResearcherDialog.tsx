import { Box, Stack, Tab, Tabs } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Boundary, Loaded, type Schemas, api, unwrap, useText } from 'makhbar/admin';
import { type ReactNode, useId, useState } from 'react';
import { AchievementsTab } from './AchievementsTab.tsx';
import { ContractsTab } from './ContractsTab.tsx';
import { DetailsDialog } from './DetailsDialog.tsx';
import { ProfileTab } from './ProfileTab.tsx';
import { RelationsTab } from './RelationsTab.tsx';
import { ResearcherCard } from './ResearcherCard.tsx';
import { texts } from './texts.ts';
import { useCloseOnError } from './useCloseOnError.ts';

type TabName = 'profile' | 'achievements' | 'relations' | 'contracts';

export default function ResearcherDialog({
  id,
  tab = 'profile',
  onClose,
}: {
  id: number;
  tab?: TabName;
  onClose(): void;
}): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['searchers', id, 'details'],
    queryFn: () => unwrap(api.GET('/api/v1/searchers/{id}/details', { params: { path: { id } } })),
    gcTime: 0,
  });
  useCloseOnError(query.error, texts.notFound, onClose);
  if (query.error) return null;
  return (
    <DetailsDialog main title={t(texts.title)} onClose={onClose}>
      <Loaded query={query}>
        {(details) => (
          <Box
            sx={{
              display: 'grid',
              gap: 3,
              alignItems: 'start',
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '260px minmax(0, 1fr)' },
            }}
          >
            <ResearcherCard details={details} />
            <ResearcherTabs details={details} first={tab} />
          </Box>
        )}
      </Loaded>
    </DetailsDialog>
  );
}

/** A tab loads when first shown and then stays mounted, so it loads once for each opening. */
function ResearcherTabs({
  details,
  first,
}: {
  details: Schemas['SearcherDetails'];
  first: TabName;
}): ReactNode {
  const [t, prefix] = [useText(), useId()];
  const [visits, setVisits] = useState([first]);
  const panels = {
    profile: <ProfileTab details={details} />,
    achievements: <AchievementsTab searcherId={details.searcher.id} />,
    relations: <RelationsTab searcherId={details.searcher.id} />,
    ...(details.contracts.length > 0 && {
      contracts: <ContractsTab contracts={details.contracts} />,
    }),
  };
  const names = Object.keys(panels) as TabName[];
  const [active] = visits;
  return (
    <Stack spacing={2} useFlexGap>
      <Tabs
        value={active}
        onChange={(_, next: TabName) => setVisits([...new Set([next, ...visits])])}
        variant="scrollable"
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {names.map((name) => (
          <Tab key={name} id={prefix + name} value={name} label={t(texts[name])} />
        ))}
      </Tabs>
      {names
        .filter((name) => visits.includes(name))
        .map((name) => (
          <div key={name} role="tabpanel" aria-labelledby={prefix + name} hidden={name !== active}>
            <Boundary>{panels[name]}</Boundary>
          </div>
        ))}
    </Stack>
  );
}
