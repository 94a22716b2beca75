import { List, ListItem } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Columns,
  EmptyState,
  Loaded,
  Page,
  Panel,
  RecordLink,
  api,
  unwrap,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

export default function ResponsibilitiesPage(): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['me', 'responsibilities'],
    queryFn: () => unwrap(api.GET('/api/v1/me/responsibilities')),
  });
  return (
    <Page title={t(texts.responsibilities)} subtitle={t(texts.responsibilitiesHelp)}>
      <Loaded query={query}>
        {(groups) =>
          groups.length === 0 ? (
            <Panel>
              <EmptyState title={t(texts.noResponsibility)} help={t(texts.noResponsibilityHelp)} />
            </Panel>
          ) : (
            <Columns min={380}>
              {groups.map(({ resource, label, records }) => (
                <Panel key={resource} flush title={t(label)}>
                  <List>
                    {records.map(({ id, display }) => (
                      <ListItem key={id} sx={{ px: 2.5 }}>
                        <RecordLink resource={resource} id={id}>
                          <bdi>{t(display)}</bdi>
                        </RecordLink>
                      </ListItem>
                    ))}
                  </List>
                </Panel>
              ))}
            </Columns>
          )
        }
      </Loaded>
    </Page>
  );
}
