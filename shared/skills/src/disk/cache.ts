// Lets a host spare a scan the reading of what has not changed.

/**
 * Gives what `read` gives, or what it gave before if the file or folder is unchanged. The path is
 * absolute or from the project folder. The text holds no NUL, and an error is never kept.
 */
export type Cache = (path: string, read: () => string) => string;

export const noCache: Cache = (_path, read) => read();
