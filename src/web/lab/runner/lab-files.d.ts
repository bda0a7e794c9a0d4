/** Made by scripts/lab-files.js. */
declare module 'virtual:lab-files' {
  export const WORKER: import('./downloads.ts').LabFile;
  export const PYTHON: import('./downloads.ts').LabFile;
}
