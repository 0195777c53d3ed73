/** What `release.py` puts at the top of the service worker. */
declare const RELEASE: {
  name: string;
  page: string;
  manifest: string;
  files: Record<string, string>;
  languages: Record<string, Record<string, string>>;
};
