import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon } from './icon.tsx';
import './file-drop.css';

interface FileDropProps {
  /** Shown over the page while a file is held above it. */
  readonly invitation: string;
  readonly onDrop: (file: File) => void;
}

/** Takes a file that is dropped anywhere on the screen. */
export function FileDrop({ invitation, onDrop }: FileDropProps): JSX.Element | null {
  const [isDragging, setDragging] = useState(false);
  const take = useRef(onDrop);
  take.current = onDrop;
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
      if (file) take.current(file);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      document.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isDragging ? (
    <p class="drop-zone">
      <Icon name="upload" />
      {invitation}
    </p>
  ) : null;
}
