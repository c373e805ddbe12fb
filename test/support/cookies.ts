import { decodeHTMLAttribute } from "entities";

/** A browser without a screen: it keeps cookies by name, whichever port set them, and follows redirects. */
export function newJar(cookies = {}, headers = {}) {
  async function visit(address, form) {
    const reply = await fetch(address, {
      redirect: "manual",
      headers: {
        ...headers,
        cookie: Object.entries(cookies)
          .map((cookie) => cookie.join("="))
          .join("; "),
      },
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
    });
    for (const header of reply.headers.getSetCookie()) {
      const [, name, value] = header.match(/^(.*?)=([^;]*)/);
      if (value) cookies[name] = value;
      else delete cookies[name];
    }
    const location = reply.headers.get("location");
    if (location) return visit(new URL(location, address).href);
    const html = await reply.text();
    const props = html.match(/data-island="game" data-props="(.*?)"/)?.[1];
    return { status: reply.status, address, html, game: props && JSON.parse(decodeHTMLAttribute(props)) };
  }
  return Object.assign(visit, { cookies });
}
