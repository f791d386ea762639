import { FolderOpen } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import type { ExportSummary, LevelNote } from '../../shared/formats/export-plan.ts';
import { exporterFor, exporters } from '../../shared/formats/registry.ts';
import { translate } from '../../shared/messages.ts';
import { percent } from '../../shared/words.ts';
import { useDocument, useSession, useShown } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { SegmentedField, SelectField } from '../ui/fields.tsx';
import { Note, Row, Spacer } from '../ui/layout.tsx';
import styles from './exchange.module.css';
import { lastExportOf, type ExportSettings } from './export-settings.ts';
import { previewExport, runExport } from './export.ts';
import { Lines } from './Lines.tsx';

const SCALES = [1, 0.5, 0.25, 0.125, 0.0625, 0.03125];

type Options = Omit<ExportSettings, 'folder'>;
type Preview = { options: Options; summary?: ExportSummary; error?: string };

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const total = useDocument(({ pack }) => pack.levels.length);
  const selectedIds = useShown((shown) => shown.selectedIds);
  const [last] = useState(lastExportOf(session).settings);
  const [format, setFormat] = useState(last?.format ?? exporters[0].format);
  const [scope, setScope] = useState<'pack' | 'selection'>(
    last?.levelIds || selectedIds.length > 1 ? 'selection' : 'pack',
  );
  const [scale, setScale] = useState(last?.scale ?? 1);
  const [folder, setFolder] = useState(last?.folder);
  const { scalable } = exporterFor(format);
  const options = useMemo(
    (): Options => ({
      format,
      levelIds: scope === 'selection' ? [...selectedIds] : undefined,
      scale: scalable ? scale : undefined,
    }),
    [format, scope, selectedIds, scalable, scale],
  );
  const preview = usePreview(options);

  const chooseFolder = async (): Promise<string | null> => {
    const chosen = await session.desktop.chooseExportFolder({ near: folder });
    if (chosen) setFolder(chosen);
    return chosen;
  };
  const start = async (): Promise<void> => {
    const target = folder ?? (await chooseFolder());
    if (!target) return;
    onClose();
    await runExport(session, { ...options, folder: target });
  };

  const footer = (
    <>
      <Note>Ctrl+E repeats the last export.</Note>
      <Spacer />
    </>
  );
  return (
    <Dialog
      title="Export"
      size="medium"
      onClose={onClose}
      footer={footer}
      submit={{ label: 'Export', disabled: !preview?.summary?.files.length, run: () => void start() }}
    >
      <div className={styles.export}>
        <Choices
          label="Format"
          value={format}
          onChange={setFormat}
          options={exporters.map(({ format: value, label }) => ({ value, label: translate(label) }))}
        />
        <div className={styles.details}>
          <p>{translate(exporterFor(format).description)}</p>
          <SegmentedField
            label="Levels"
            value={scope}
            onChange={setScope}
            options={[
              { value: 'pack', label: `All ${total}` },
              { value: 'selection', label: `${selectedIds.length} selected` },
            ]}
          />
          {scalable && (
            <SelectField
              label="Scale"
              value={scale}
              onChange={setScale}
              options={SCALES.map((value) => ({ value, label: percent(value) }))}
            />
          )}
          <Field label="Folder">
            {({ id }) => (
              <Row>
                <output id={id} className={styles.folder} title={folder}>
                  <bdi>{folder ?? 'Not chosen'}</bdi>
                </output>
                <Button icon={FolderOpen} onClick={() => void chooseFolder()}>
                  Choose…
                </Button>
              </Row>
            )}
          </Field>
          <PreviewLists preview={preview} />
        </div>
      </div>
    </Dialog>
  );
}

function usePreview(options: Options): Preview | undefined {
  const session = useSession();
  const [preview, setPreview] = useState<Preview>();
  useEffect(() => {
    let wanted = true;
    void previewExport(session, options)
      .then(
        (summary) => ({ summary }),
        (error: unknown) => ({ error: messageOf(error) }),
      )
      .then((result) => wanted && setPreview({ options, ...result }));
    return () => {
      wanted = false;
    };
  }, [session, options]);
  return preview?.options === options ? preview : undefined;
}

function PreviewLists({ preview }: { preview: Preview | undefined }): ReactNode {
  if (!preview) return <Note>Working out the files…</Note>;
  if (!preview.summary) return <Note tone="danger">{preview.error}</Note>;
  const { files, invalid, refused, omitted } = preview.summary;
  const named = (notes: LevelNote[]): string[] =>
    notes.map(({ name, id, message }) => `${name || id}: ${translate(message)}`);
  return (
    <>
      <Lines label="Files" lines={files} />
      <Lines label="Levels with errors" tone="danger" lines={named(invalid)} />
      <Lines label="Levels that this format cannot hold" tone="warning" lines={named(refused)} />
      <Lines label="Left out of levels" tone="warning" lines={named(omitted)} />
    </>
  );
}
