import MoreIcon from '@mui/icons-material/MoreVertOutlined';
import {
  Box,
  Button,
  Card,
  IconButton,
  Link,
  Menu,
  MenuItem,
  Stack,
  Typography,
} from '@mui/material';
import {
  type AnyRecord,
  type EntityModel,
  type Scalar,
  type Transition,
  fieldsNamed,
  isEmpty,
  withCondition,
} from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useGetList, useListContext } from 'react-admin';
import { Link as RouterLink, useLocation } from 'react-router-dom';
import { recordPath } from '../fields/RecordLink.tsx';
import { RecordValue } from '../fields/RecordValue.tsx';
import { FormDialog } from '../forms/FormDialog.tsx';
import { useText } from '../i18n/useText.ts';
import { Counted } from '../parts/Counted.tsx';
import { Loaded } from '../parts/states.tsx';
import { stepDialogOf } from '../record/stepDialog.ts';
import { takeStep } from '../record/workflow.tsx';
import { texts as common } from '../texts.ts';
import type { ListTab, Screen } from '../types.ts';
import { stateTabsOf } from './tabs.ts';
import { rememberQueue } from './memory.ts';
import { texts } from './texts.ts';
import { useBulkOffer } from './useBulkOffer.ts';

interface Props {
  model: EntityModel;
  screen: Screen<AnyRecord>;
  columns: string[];
}

/** A card and the steps that it is being moved by. With several, the user chooses. */
interface Move {
  record: AnyRecord;
  steps: Transition[];
  anchor?: Element;
}

const CARDS = 20;
const MOST_CARDS = 1000;
const CARD_FIELDS = 3;

/** The list's records in a column for each state. Moving a card takes a step, with its usual dialog. */
export default function Board(props: Props): ReactNode {
  const { model, screen } = props;
  const t = useText();
  const { steps } = useBulkOffer(model, screen);
  const [dragged, setDragged] = useState<AnyRecord>();
  const [move, setMove] = useState<Move>();
  const field = model.workflow?.field ?? '';
  const stepsFrom = (record: AnyRecord): Transition[] =>
    steps.filter(({ from }) => from.includes(record[field] as Scalar));
  const [step] = move && !move.anchor ? move.steps : [];
  return (
    <Box
      tabIndex={0}
      role="group"
      aria-label={t(texts.board)}
      sx={{
        display: 'flex',
        gap: 1.5,
        p: 1.5,
        overflowX: 'auto',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      {stateTabsOf(model).map((tab) => {
        const state = tab.filter[field];
        const leading =
          dragged && dragged[field] !== state
            ? stepsFrom(dragged).filter(({ to, stays }) => !stays && to === state)
            : [];
        return (
          <Box
            key={String(state)}
            component="section"
            aria-label={t(tab.label)}
            onDragOver={(event) => leading.length > 0 && event.preventDefault()}
            onDrop={(event) => {
              event.preventDefault();
              if (dragged)
                setMove({
                  record: dragged,
                  steps: leading,
                  anchor: leading.length > 1 ? event.currentTarget : undefined,
                });
            }}
            sx={{
              flex: '1 0 230px',
              maxWidth: 340,
              p: 1,
              borderRadius: 1,
              bgcolor: 'background.default',
              outline: leading.length > 0 ? '2px dashed' : undefined,
              outlineColor: 'primary.main',
            }}
          >
            <Column {...props} tab={tab}>
              {(record) => (
                <BoardCard
                  {...props}
                  record={record}
                  onDrag={stepsFrom(record).length > 0 ? setDragged : undefined}
                  onMenu={(anchor) => setMove({ record, steps: stepsFrom(record), anchor })}
                />
              )}
            </Column>
          </Box>
        );
      })}
      {move?.anchor && (
        <Menu open anchorEl={move.anchor} onClose={() => setMove(undefined)}>
          {move.steps.map((one) => (
            <MenuItem key={one.name} onClick={() => setMove({ record: move.record, steps: [one] })}>
              {t(one.label)}
            </MenuItem>
          ))}
        </Menu>
      )}
      {move && step && (
        <FormDialog
          {...stepDialogOf(model, step, t, [move.record])}
          title={t(step.label)}
          success={common.done}
          onSubmit={(values) => takeStep(model, move.record, step, values)}
          onClose={() => setMove(undefined)}
        >
          <Typography sx={{ fontWeight: 600 }}>
            <bdi>{t(move.record.display)}</bdi>
          </Typography>
        </FormDialog>
      )}
    </Box>
  );
}

function Column({
  model: { resource },
  tab,
  children,
}: Props & { tab: ListTab; children(record: AnyRecord): ReactNode }): ReactNode {
  const [t, { pathname, search }] = [useText(), useLocation()];
  const { filter: fixed, filterValues, sort } = useListContext();
  const [perPage, setPerPage] = useState(CARDS);
  const [[key, state]] = Object.entries(tab.filter) as [[string, unknown]];
  const filter = withCondition({ ...filterValues, ...fixed }, key, state);
  const query = useGetList<AnyRecord>(
    resource,
    { filter, sort, pagination: { page: 1, perPage } },
    { placeholderData: (earlier) => earlier },
  );
  const { total = 0 } = query;
  const remember = (): void =>
    rememberQueue(resource, {
      address: pathname + search,
      filter,
      sort,
      offset: 0,
      total,
      openedAt: Date.now(),
    });
  return (
    <Stack spacing={1} onClickCapture={remember}>
      <Typography variant="h3" component="h2" sx={{ display: 'flex', px: 0.5 }}>
        <Counted count={query.total}>{t(tab.label)}</Counted>
      </Typography>
      <Loaded query={query}>
        {(records) => records.map((record) => <div key={record.id}>{children(record)}</div>)}
      </Loaded>
      {total > perPage && perPage < MOST_CARDS && (
        <Button onClick={() => setPerPage(perPage + CARDS)}>{t(common.more)}</Button>
      )}
    </Stack>
  );
}

interface CardProps extends Props {
  record: AnyRecord;
  /** Absent when no step leaves the card's state. */
  onDrag?(record?: AnyRecord): void;
  onMenu(anchor: Element): void;
}

function BoardCard({ model, screen, columns, record, onDrag, onMenu }: CardProps): ReactNode {
  const t = useText();
  const details = columns
    .filter((name) => !model.display.includes(name) && name !== model.workflow?.field)
    .filter((name) => fieldsNamed(model, name).some((field) => !isEmpty(record[field.name])));
  return (
    <Card
      draggable={Boolean(onDrag)}
      onDragStart={() => onDrag?.(record)}
      onDragEnd={() => onDrag?.()}
      sx={{ display: 'flex', alignItems: 'flex-start', p: 1.25, typography: 'body2' }}
    >
      <Stack spacing={0.25} sx={{ flex: 1, minWidth: 0 }}>
        <Link
          component={RouterLink}
          to={recordPath(model.resource, record.id)}
          draggable={false}
          sx={{ fontWeight: 600 }}
        >
          <bdi>{t(record.display) || t(model.label)}</bdi>
        </Link>
        {details.slice(0, CARD_FIELDS).map((name) => (
          <Box
            key={name}
            title={t(fieldsNamed(model, name)[0]?.label ?? model.label)}
            sx={{ color: 'text.secondary' }}
          >
            <RecordValue {...{ model, record, name, screen }} />
          </Box>
        ))}
      </Stack>
      {onDrag && (
        <IconButton
          size="small"
          aria-haspopup="menu"
          aria-label={t(texts.move, { name: record.display })}
          onClick={(event) => onMenu(event.currentTarget)}
        >
          <MoreIcon fontSize="small" />
        </IconButton>
      )}
    </Card>
  );
}
