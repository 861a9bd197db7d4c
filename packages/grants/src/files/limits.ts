/** For one download, and for the files of one upload together. */
export const MAX_FILE_BYTES = 256 * 1024 * 1024;
export const SIZE_LIMIT = `${MAX_FILE_BYTES / 1024 / 1024} MiB`;
