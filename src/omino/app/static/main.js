/** Starts the app under `omino play`. A static site starts it from site.js. */

import { isHalted, showScreens } from "./screens.js";
import { loadLanguage } from "./shared/language.js";

if (!isHalted()) {
  loadLanguage().then(
    () => showScreens(),
    () => dispatchEvent(new Event("dropped")),
  );
}
