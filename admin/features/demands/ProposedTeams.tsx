import AddIcon from '@mui/icons-material/AddOutlined';
import { Button, Stack, Typography } from '@mui/material';
import { DialogButton, Loaded, api, commonTexts, unwrap, useAction, useText } from 'makhbar/admin';
import { fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { proposedTeamModel } from '../../../model/generated/entities/proposed_team.ts';
import { AutosavedForm } from './AutosavedForm.tsx';
import { texts } from './texts.ts';
import { useDemandParts } from './useDemandParts.ts';

/** A form for each team of a proposed laboratory. */
export function ProposedTeams({ demand }: { demand: DemandRecord }): ReactNode {
  const t = useText();
  const add = useAction(() =>
    unwrap(api.POST('/api/v1/proposed-teams', { body: { demand_id: demand.id } })),
  );
  const remove = (id: number): Promise<unknown> =>
    unwrap(api.DELETE('/api/v1/proposed-teams/{id}', { params: { path: { id } } }));
  const fields = proposedTeamModel.sections.flatMap((section) => section.fields);
  return (
    <Loaded query={useDemandParts(proposedTeamModel.resource, demand)}>
      {(teams) => (
        <>
          {teams.map((team, index) => {
            const label = fill(texts.teamNumber, { number: index + 1 });
            const removal = (
              <DialogButton
                danger
                label={t(commonTexts.remove)}
                title={t(label)}
                button={{ variant: 'text' }}
                onSubmit={() => remove(team.id)}
              >
                <Typography>{t(texts.removeTeam)}</Typography>
              </DialogButton>
            );
            return (
              <section key={team.id} aria-label={t(label)} data-field={`teams.${index}`}>
                <AutosavedForm
                  model={proposedTeamModel}
                  record={team}
                  sections={[{ label, fields }]}
                  affects="demands"
                  actions={removal}
                />
              </section>
            );
          })}
          <Stack data-field="teams">
            <Button
              variant="outlined"
              startIcon={<AddIcon />}
              loading={add.isPending}
              onClick={() => add.mutate()}
            >
              {t(texts.addTeam)}
            </Button>
          </Stack>
        </>
      )}
    </Loaded>
  );
}
