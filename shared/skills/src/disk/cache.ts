// Lets a host spare a scan the reading of what has not changed.

/**
 * Gives what `read` gives, or what it gave under this key before if the file or folder at
 * `realPath` is unchanged. Every value survives JSON. An error from `read` is never kept.
 */
export type Cache = <Value>(key: string, realPath: string, read: () => Value) => Value;

export const noCache: Cache = (_key, _realPath, read) => read();
