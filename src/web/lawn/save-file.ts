import { downloadText } from '../ui/files.ts';

export function downloadSave(name: string, text: string): void {
  downloadText(`${name}.json`, text, 'application/json');
}
