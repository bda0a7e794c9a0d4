import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';
import { pickFile } from './files.ts';
import { Icon } from './icon.tsx';
import { useListener } from './use-listener.ts';
import './file-button.css';

interface FileButtonProps extends ButtonProps {
  /** What the file picker offers. Without it, any file. */
  readonly accept?: string;
  /** Shown over the page while a file is held above it. */
  readonly invitation: string;
  readonly onFile: (file: File) => void;
}

/** Takes a file that is picked with it, or dropped anywhere on its screen. */
export function FileButton({ accept = '', invitation, onFile, ...button }: FileButtonProps): JSX.Element {
  const [isDragging, setDragging] = useState(false);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
    if (file) onFile(file);
  };
  useListener('dragover', onDrag);
  useListener('dragleave', onDrag);
  useListener('drop', onDrag);
  return (
    <>
      <Button icon="upload" {...button} onClick={() => pickFile(accept).then((file) => file && onFile(file))} />
      {isDragging && (
        <p class="drop-zone">
          <Icon name="upload" />
          {invitation}
        </p>
      )}
    </>
  );
}
