// A file's name, such as app.0123456789ab.wasm, holds the start of its SHA-256.

export function hashIn(name: string): string | undefined {
  return /^[\w-]+\.([0-9a-f]{12})\.\w+$/.exec(name)?.[1];
}

/** Anything passes on plain HTTP, where browsers offer no digest. */
export async function matchesName(name: string, bytes: ArrayBuffer): Promise<boolean> {
  const hash = hashIn(name);
  if (!hash || !crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}
