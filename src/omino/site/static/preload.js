/**
 * Stands in the page after guard.js, which has chosen the language. It asks at once for all that a
 * shared puzzle needs, so that no file waits for another to name it.
 */

{
  const { name, first } = JSON.parse(Object(document.getElementById("release")).textContent);
  /** @param {object} link */
  const ask = (link) => document.head.append(Object.assign(document.createElement("link"), link));
  const words = `app/${name}/languages/${document.documentElement.lang}.json`;
  ask({ rel: "preload", as: "fetch", href: words });
  for (const module of first) ask({ rel: "modulepreload", href: `app/${name}/${module}` });
}
