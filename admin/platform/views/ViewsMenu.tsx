import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import {
  Box,
  Button,
  IconButton,
  List,
  ListItem,
  ListItemButton,
  Popover,
  Typography,
} from '@mui/material';
import {
  Counted,
  FormDialog,
  Loading,
  api,
  commonTexts,
  unwrap,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import { type EntityModel, type Field, type Values, fill } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { savedViewModel } from '../../../model/generated/entities/saved_view.ts';
import { texts } from './texts.ts';
import { type View, useViews } from './useViews.ts';

interface Props {
  model: EntityModel;
  anchor: Element;
  onClose(): void;
}

const REPLACE: Field = { name: 'replace', kind: 'boolean', label: fill(texts.replace) };

/** A list's views: opens one, saves what is on screen as another, or changes the user's own. */
export default function ViewsMenu({ model: { resource }, anchor, onClose }: Props): ReactNode {
  const [t, can, me, views] = [useText(), useCan(), useMe(), useViews({ resource })];
  const { filter, filterValues, sort } = useListContext();
  const [task, setTask] = useState<{ view?: View; deletes?: boolean }>();
  const onScreen = {
    filter: { ...filterValues, ...filter },
    sort: sort.field,
    descending: sort.order === 'DESC',
  };
  const canShare = can('saved-views.share') && can('roles.read');
  const fields = savedViewModel.fields.filter(
    ({ name, hidden }) => !hidden && (name !== 'role_id' || canShare),
  );
  const { view, deletes } = task ?? {};
  const params = { path: { id: view?.id ?? 0 } };

  function save({ replace, ...values }: Values): Promise<unknown> {
    if (view)
      return unwrap(
        api.PUT('/api/v1/saved-views/{id}', {
          params,
          body: { ...values, ...(replace ? onScreen : {}) },
        }),
      );
    return unwrap(
      api.POST('/api/v1/saved-views', {
        body: { ...values, ...onScreen, resource, name: String(values.name) },
      }),
    );
  }

  if (view && deletes)
    return (
      <FormDialog
        danger
        title={t(commonTexts.delete)}
        question={t(texts.confirmDelete, { name: view.name })}
        success={commonTexts.deleted}
        onSubmit={() => unwrap(api.DELETE('/api/v1/saved-views/{id}', { params }))}
        onClose={onClose}
      />
    );
  if (task)
    return (
      <FormDialog
        title={t(view ? savedViewModel.label : texts.save)}
        fields={view ? [...fields, REPLACE] : fields}
        initial={view && { name: view.name, role_id: view.role_id, in_menu: view.in_menu }}
        submitLabel={t(commonTexts.save)}
        success={view ? commonTexts.edited : commonTexts.added}
        onSubmit={save}
        onClose={onClose}
      />
    );
  return (
    <Popover
      open
      anchorEl={anchor}
      onClose={onClose}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
      slotProps={{ paper: { role: 'dialog', 'aria-label': t(texts.views), sx: { width: 340 } } }}
    >
      {!views && <Loading />}
      {views?.length === 0 && (
        <Typography color="textSecondary" sx={{ p: 2 }}>
          {t(texts.none)}
        </Typography>
      )}
      <List dense disablePadding>
        {views?.map((one) => (
          <ListItem key={one.id} disablePadding sx={{ pr: 1 }}>
            <ListItemButton component={Link} to={one.path} onClick={onClose} sx={{ py: 1 }}>
              <Counted count={one.count}>
                {one.name}
                {one.role_id !== null && ` · ${t(texts.shared)}`}
              </Counted>
            </ListItemButton>
            {one.owner_id === me.id && (
              <>
                <IconButton
                  size="small"
                  aria-label={t(texts.edit, { name: one.name })}
                  onClick={() => setTask({ view: one })}
                >
                  <EditIcon fontSize="small" />
                </IconButton>
                <IconButton
                  size="small"
                  aria-label={t(texts.delete, { name: one.name })}
                  onClick={() => setTask({ view: one, deletes: true })}
                >
                  <DeleteIcon fontSize="small" />
                </IconButton>
              </>
            )}
          </ListItem>
        ))}
      </List>
      {can('saved-views.create') && (
        <Box sx={{ p: 1, borderTop: 1, borderColor: 'divider' }}>
          <Button fullWidth onClick={() => setTask({})}>
            {t(texts.save)}
          </Button>
        </Box>
      )}
    </Popover>
  );
}
