// Lets a host spare a scan the reading of what has not changed.

export interface Cache {
  /**
   * Gives what `read` gives, or what it gave before if the file or folder is unchanged. The path is
   * absolute or from the project folder. The text holds no NUL, and an error is never kept.
   * Where a file can be read in several ways, `prefix` is what this way's text starts with.
   */
  (path: string, read: (path: string) => string, prefix?: string): string;
  /**
   * For the walk that a scan begins with. Gives the text kept under this key, if every folder that
   * the walk listed is unchanged, or `list` still gives the same for it. Otherwise it runs `walk`,
   * which may give a way to make that text.
   */
  walk?(
    key: string,
    list: (path: string) => string,
    walk: () => (() => string) | undefined,
  ): string | undefined;
}

export const noCache: Cache = (path, read) => read(path);
