interface Size {
  readonly width: number;
  readonly height: number;
}

/** All that the paths need of a browser. Clicks and keys are the browser's own, not events made by a script. */
export interface Driver {
  /** Loads a new document. */
  load(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, awaited. It must be JSON. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  type(text: string): Promise<void>;
  resize(size: Size): Promise<void>;
  /** A PNG of the window's contents. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}
