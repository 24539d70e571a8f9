// Lets a host spare a scan the reading of what has not changed.

/**
 * Gives what `read` gives, or what it gave before if the file or folder is unchanged. The path is
 * absolute or from the project folder. Every value survives JSON, and an error is never kept.
 */
export type Cache = <Value extends object>(path: string, read: () => Value) => Value;

export const noCache: Cache = (_path, read) => read();
