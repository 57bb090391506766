import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError, errorText } from '../../api/errors';
import { Site } from '../../app/Site';
import { Button, Empty, Loading, Page } from '../../ui';
import styles from './Replay.module.css';
import { fileSource } from './source';
import { Viewer } from './Viewer';

/** The server's limit. It may hang up on a larger file before it can say why. */
const LIMIT_MIB = 4;

async function openFile(file: File) {
  if (file.size <= LIMIT_MIB << 20) return fileSource(file);
  throw new ApiError({ code: 'record_too_large', message: '', details: { max: LIMIT_MIB } });
}

/** Opens a downloaded record as a replay. */
export default function RecordPage() {
  const { t } = useTranslation(['replay', 'insight', 'setup', 'room']);
  const field = useRef<HTMLInputElement>(null);
  const open = useMutation({ mutationFn: openFile });
  const take = (files: FileList | null) => files?.[0] && open.mutate(files[0]);
  if (open.data) return <Viewer source={open.data} />;

  return (
    <Site>
      <Page narrow title={t('upload.title')} lead={t('upload.lead')}>
        <div
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            take(event.dataTransfer.files);
          }}
        >
          <Empty icon={FileUp} text={t('upload.drop')}>
            <Button
              variant="primary"
              disabled={open.isPending}
              onClick={() => field.current?.click()}
            >
              {t('upload.choose')}
            </Button>
            <input
              ref={field}
              hidden
              type="file"
              accept=".json,.jsonl,.txt,application/json,text/plain"
              onChange={({ target }) => {
                take(target.files);
                // So that the same file, once mended, can be chosen again.
                target.value = '';
              }}
            />
            {open.isPending && <Loading />}
            {open.isError && (
              <p role="alert" className={styles.fault}>
                {errorText(open.error, 'replay')}
              </p>
            )}
          </Empty>
        </div>
      </Page>
    </Site>
  );
}
