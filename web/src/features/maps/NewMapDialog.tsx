import { useMutation } from '@tanstack/react-query';
import { Copy, Earth, FileUp, Square } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { queryClient } from '../../api/client';
import { ApiError, errorText } from '../../api/errors';
import { useAtlas } from '../../games/eras/assets';
import {
  Button,
  Dialog,
  Icon,
  Row,
  Select,
  Stack,
  TextField,
  toast,
  usePreferences,
} from '../../ui';
import { createMap } from './api';
import { AreaPicker, AREAS } from './AreaPicker';
import { coastsOf, sheetFor } from './coasts';
import styles from './Maps.module.css';
import { editionQuery } from './Preview';

const STARTS = { blank: Square, coasts: Earth, copy: Copy, file: FileUp };
const LARGEST_FILE = 10 << 20;

export function NewMapDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('maps');
  const { language } = usePreferences();
  const navigate = useNavigate();
  const { maps } = useAtlas();
  const form = useId();
  const [start, setStart] = useState<keyof typeof STARTS>('blank');
  const [typed, setTyped] = useState('');
  const [bounds, setBounds] = useState(AREAS.europe);
  const [original, setOriginal] = useState(maps[0]?.id ?? '');
  const [file, setFile] = useState<File | undefined>();
  const [properties, setProperties] = useState({ name: '', region: '' });
  const originalName = maps.find(({ id }) => id === original)?.name[language];
  const fallback = start === 'copy' ? t('new.copyOf', { name: originalName }) : t('untitled');
  const name = typed.trim() || fallback;

  const make = async () => {
    const blank = { map_id: 'new', name, regions: [], connections: [], territories: [] };
    if (start === 'blank') return createMap(blank);
    if (start === 'coasts')
      return createMap({ ...blank, ...sheetFor(bounds), ...(await coastsOf(sheetFor(bounds))) });
    if (start === 'copy') {
      const map = await queryClient.fetchQuery(editionQuery(original));
      return createMap({ ...map, name, name_zh: undefined });
    }
    if (!file || file.size > LARGEST_FILE)
      throw new ApiError({ code: 'bad_map', message: '', details: { context: 'size' } });
    const map = await createMap(file, {
      title: file.name.replace(/\.[^.]*$/, ''),
      name_property: properties.name.trim() || undefined,
      region_property: properties.region.trim() || undefined,
    });
    toast(t('new.imported', { ...map.card }), 'news');
    return map;
  };
  const create = useMutation({
    mutationFn: make,
    onSuccess: ({ id }) => navigate(`/maps/${id}/edit`),
  });

  return (
    <Dialog
      size="wide"
      title={t('new.title')}
      onClose={onClose}
      actions={
        <Button type="submit" form={form} variant="primary" disabled={create.isPending}>
          {t(create.isPending ? 'new.working' : 'new.open')}
        </Button>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          create.mutate();
        }}
      >
        <Stack>
          <fieldset className={styles.starts}>
            <legend className="visually-hidden">{t('new.start')}</legend>
            {(Object.keys(STARTS) as (keyof typeof STARTS)[]).map((each) => (
              <label key={each}>
                <input
                  type="radio"
                  name="start"
                  checked={each === start}
                  onChange={() => {
                    setStart(each);
                    create.reset();
                  }}
                />
                <Icon of={STARTS[each]} size={26} />
                {t(`new.starts.${each}`)}
              </label>
            ))}
          </fieldset>
          {start !== 'file' && (
            <TextField
              label={t('map.name')}
              placeholder={fallback}
              maxLength={64}
              autoComplete="off"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
          {start === 'coasts' && <AreaPicker value={bounds} onChange={setBounds} />}
          {start === 'copy' && (
            <Row label={t('new.original')}>
              {(attributes) => (
                <Select
                  value={original}
                  onChange={(event) => setOriginal(event.target.value)}
                  {...attributes}
                >
                  {maps.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name[language]}
                    </option>
                  ))}
                </Select>
              )}
            </Row>
          )}
          {start === 'file' && (
            <>
              <TextField
                required
                type="file"
                accept=".json,.geojson,application/json,application/geo+json"
                className={styles.file}
                label={t('new.file')}
                help={t('new.fileHelp')}
                onChange={(event) => setFile(event.target.files?.[0])}
              />
              <div className={styles.pair}>
                {(['name', 'region'] as const).map((key) => (
                  <TextField
                    key={key}
                    label={t(`new.properties.${key}`)}
                    placeholder={key}
                    maxLength={64}
                    autoCapitalize="none"
                    value={properties[key]}
                    onChange={(event) =>
                      setProperties({ ...properties, [key]: event.target.value })
                    }
                  />
                ))}
              </div>
            </>
          )}
          {create.isError && <Refusal error={create.error} />}
        </Stack>
      </form>
    </Dialog>
  );
}

/** The server words a file's fault in English. Other languages give its kind and place, and fold those words away. */
function Refusal({ error }: { error: Error }) {
  const { t } = useTranslation('maps');
  const text = errorText(error, 'maps');
  const fault =
    error instanceof ApiError && error.code === 'bad_map' && !text.includes(error.message)
      ? error
      : null;
  const { place } = (fault?.details ?? {}) as { place?: string };
  return (
    <div className={styles.refusal} ref={(it) => it?.scrollIntoView({ block: 'nearest' })}>
      <p role="alert">
        {text}
        {place && `\n${t('new.faultAt', { place })}`}
      </p>
      {fault && (
        <details>
          <summary>{t('new.inEnglish')}</summary>
          <p lang="en">{fault.message}</p>
        </details>
      )}
    </div>
  );
}
