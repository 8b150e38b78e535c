// Staying signed in, and finding the way back once signed out.

const RENEW_MS = 3600 * 1000;

/** Renew the cookie. If it is no longer taken, reload, and the server sends the sign-in form. */
export async function checkSession() {
  const reply = await fetch(location.pathname, { method: "HEAD", cache: "no-store" }).catch(
    () => null,
  );
  if (reply?.status === 401) location.reload();
}

export const keepSession = () => setInterval(checkSession, RENEW_MS);

export async function signOut() {
  const request = { method: "DELETE", headers: { "Content-Type": "application/json" } };
  await fetch("/api/session", request).catch(() => null);
  await checkSession();
}
