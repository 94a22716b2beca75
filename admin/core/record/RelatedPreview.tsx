import { Box, Button, List, ListItem, ListItemText } from '@mui/material';
import { type AnyRecord, type NamedList, fieldsNamed, isEmpty } from 'makhbar/model';
import { Fragment, type ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { useResource } from '../blueprint.ts';
import { RecordLink } from '../fields/RecordLink.tsx';
import { RecordValue } from '../fields/RecordValue.tsx';
import { useText } from '../i18n/useText.ts';
import { Panel } from '../parts/Page.tsx';
import { Loaded } from '../parts/states.tsx';
import { texts as common } from '../texts.ts';

const ROWS = 4;
const DETAILS = 3;
/** Values that say what they are without their label. */
const TELLING = ['enum', 'reference', 'date'];

/** The first records of a related list, for a summary. */
export function RelatedPreview({
  title,
  list: { resource, filter = {} },
  onOpen,
}: {
  title: string;
  list: NamedList;
  onOpen(): void;
}): ReactNode {
  const t = useText();
  const { model, screen } = useResource(resource);
  const query = useGetList<AnyRecord>(resource, {
    filter,
    sort: model.sort,
    pagination: { page: 1, perPage: ROWS },
  });
  // The page's own record is left out of names such as "book · author".
  const naming = model.display.filter((name) => !(name in filter));
  const details = model.columns.filter((name) => {
    const [field] = fieldsNamed(model, name);
    return (
      field &&
      !(name in filter) &&
      !model.display.includes(name) &&
      (TELLING.includes(field.kind) || field.name === model.sort.field)
    );
  });
  return (
    <Panel
      flush
      title={title}
      actions={
        <Button size="small" onClick={onOpen}>
          {t(common.seeAll)}
        </Button>
      }
    >
      <Loaded query={query}>
        {(records) => (
          <List dense>
            {records.map((record) => (
              <ListItem key={record.id} sx={{ px: 2.5 }}>
                <ListItemText
                  slotProps={{ secondary: { component: 'div' } }}
                  primary={
                    naming.length === 1 && model.display.length > 1 ? (
                      <RecordValue {...{ model, record, screen }} name={naming[0] as string} />
                    ) : (
                      <RecordLink resource={resource} id={record.id}>
                        <bdi>{t(record.display)}</bdi>
                      </RecordLink>
                    )
                  }
                  secondary={details
                    .filter((name) => !isEmpty(record[name]))
                    .slice(0, DETAILS)
                    .map((name, at) => (
                      <Fragment key={name}>
                        {at > 0 && ' · '}
                        <Box component="span" sx={{ '& a': { color: 'inherit' } }}>
                          <RecordValue {...{ model, record, screen, name }} />
                        </Box>
                      </Fragment>
                    ))}
                />
              </ListItem>
            ))}
          </List>
        )}
      </Loaded>
    </Panel>
  );
}
