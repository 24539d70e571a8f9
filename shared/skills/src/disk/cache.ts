// Lets a host spare a scan the reading of what has not changed.

export interface Cache {
  /**
   * Gives what `read` gives, or what it gave before if the file or folder is unchanged. The path is
   * absolute or from the project folder. The text holds no NUL, and an error is never kept.
   * Where a file can be read in several ways, `prefix` is what this way's text starts with.
   */
  (path: string, read: () => string, prefix?: string): string;
  /**
   * The same for the walk that a scan begins with: what it gave before under this key, if every
   * folder that it listed is unchanged. A walk that gives nothing is not kept.
   */
  walk?(key: string, walk: () => string | undefined): string | undefined;
}

export const noCache: Cache = (_path, read) => read();
