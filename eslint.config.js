// Only one question: will the scripts run in the oldest browser of .browserslistrc? Biome does the rest.

import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";

const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isOnOldIpad = ({ __compat }) =>
  [__compat.support.safari_ios]
    .flat()
    .some((it) => Number.parseFloat(`${it.version_added}`.replace("≤", "")) <= 15.4);

// The compat plugin sees only globals, so the late members of these, such as `roundRect`, are refused by name.
const USED =
  /^(Node|Element|Document|HTML(Button|Canvas|Dialog|Form|Input|Select)?Element|CanvasRenderingContext2D|Path2D|AbortSignal|URL)$/;
const membersOf = (face) => Object.entries(face).filter(([, member]) => member.__compat);
const old = new Set(
  Object.values(api)
    .flatMap(membersOf)
    .filter(([, it]) => isOnOldIpad(it))
    .map(([name]) => name),
);
const late = Object.keys(api)
  .filter((object) => USED.test(object))
  .flatMap((object) => membersOf(api[object]).map(([name]) => [object, name]))
  .filter(([, name]) => !old.has(name))
  .map(([object, name]) =>
    name.endsWith("_static") ? { object, property: name.replace("_static", "") } : { property: name },
  );

export default [
  { ignores: ["static/vendor"] },
  compat.configs["flat/recommended"],
  esX.configs["flat/restrict-to-es2022"],
  esX.configs["flat/restrict-to-es2022-intl-api"],
  {
    settings: { "es-x": { aggressive: true } },
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": "off", // From 2023, but in Safari since 15.4.
      // From 2022 or before, but late to Safari.
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      "no-restricted-properties": [
        "error",
        ...new Map(
          late.map((member) => [JSON.stringify(member), { ...member, message: "iOS 15.4 lacks it." }]),
        ).values(),
      ],
    },
  },
];
