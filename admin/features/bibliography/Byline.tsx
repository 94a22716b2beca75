import HelpIcon from '@mui/icons-material/HelpOutlineOutlined';
import LinkedIcon from '@mui/icons-material/HowToRegOutlined';
import { Box, Chip, ListItemText, Menu, MenuItem, Typography } from '@mui/material';
import { useText } from 'makhbar/admin';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { type Author, type Entry, linkAuthor, signature } from './entries.ts';
import { texts } from './texts.ts';

/** Past this many, only those who may be in the registry are shown. */
const SHOWN = 12;

export function Byline({
  entry,
  onChange,
}: {
  entry: Entry;
  onChange?(changes: Partial<Entry>): void;
}): ReactNode {
  const t = useText();
  const { authors } = entry;
  if (authors.length === 0)
    return (
      <Typography variant="body2" color="textSecondary">
        {t(texts.noAuthors)}
      </Typography>
    );
  const isShown = ({ searcher_id, candidates }: Author, at: number): boolean =>
    at < SHOWN || searcher_id !== null || candidates.length > 0;
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, alignItems: 'center' }}>
      {authors.map(
        (author, at) =>
          isShown(author, at) && (
            <AuthorChip
              key={at}
              author={author}
              onLink={onChange && ((id) => onChange({ authors: linkAuthor(authors, at, id) }))}
            />
          ),
      )}
      {(entry.more_authors || !authors.every(isShown)) && (
        <Typography variant="body2">{t(texts.andOthers)}</Typography>
      )}
    </Box>
  );
}

function AuthorChip({
  author,
  onLink,
}: {
  author: Author;
  onLink?(searcherId: number | null): void;
}): ReactNode {
  const t = useText();
  const [anchor, setAnchor] = useState<Element | null>(null);
  const { searcher_id, candidates } = author;
  const label = <bdi>{signature(author)}</bdi>;
  if (!searcher_id && candidates.length === 0)
    return <Chip size="small" variant="outlined" label={label} />;
  const link = (id: number | null): void => {
    onLink?.(id);
    setAnchor(null);
  };
  return (
    <>
      <Chip
        size="small"
        label={label}
        color="primary"
        variant={searcher_id ? 'filled' : 'outlined'}
        icon={
          searcher_id ? (
            <LinkedIcon titleAccess={t(texts.inRegistry)} />
          ) : (
            <HelpIcon titleAccess={t(texts.maybeInRegistry)} />
          )
        }
        onClick={onLink && ((event: MouseEvent) => setAnchor(event.currentTarget))}
      />
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {candidates.map(({ id, name, establishment }) => (
          <MenuItem key={id} selected={id === searcher_id} onClick={() => link(id)}>
            <ListItemText primary={t(name)} secondary={establishment && t(establishment)} />
          </MenuItem>
        ))}
        <MenuItem selected={searcher_id === null} onClick={() => link(null)}>
          {t(texts.notInRegistry)}
        </MenuItem>
      </Menu>
    </>
  );
}
