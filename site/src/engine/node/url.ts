// `node:url`.

export default {
  URL,
  URLSearchParams,
  fileURLToPath: (url: string | URL): string => decodeURIComponent(new URL(url).pathname),
  pathToFileURL: (path: string): URL =>
    new URL(`file://${path.split("/").map(encodeURIComponent).join("/")}`),
};
