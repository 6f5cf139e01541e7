// The page's address. The app reads all of its query but this.

export const address = BRAND.url ?? location.origin + location.pathname;

export function linkedLanguage(): string | null {
  return new URLSearchParams(location.search).get("lang");
}
