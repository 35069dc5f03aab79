// The scripts' imports run one way. `npm run imports` checks that, and docs/architecture.md says why.

/** All of static/js, from the bottom up. Each imports only from itself and from those before it. */
const LAYERS = [
  "text.js",
  "core/",
  "app/",
  "progress/",
  "run/",
  "boards/",
  "panels/",
  "editors/",
  "python/",
  "code/",
  "export/",
  "settings/",
  "views/",
  "classroom/projector/",
  "classroom/lessons/",
  "classroom/alone/",
  "classroom/assignment/",
  "classroom/marks/",
  "classroom/rooms/",
  "classroom/gradebook/",
  "classroom/maker/",
  "classroom/start/",
  "daily/",
  "backup/",
  "usercode/",
  "site/",
  "pages/",
].map((layer) => `^static/js/${layer}`);

const rule = (name, from, to) => ({ name, severity: "error", from, to });

/** No folder inside `parent` imports another, unless that is one of the shared ones. */
const apart = (parent, ...shared) =>
  rule(
    "sideways",
    { path: `^static/js/${parent}/([^/]+)/` },
    {
      path: `^static/js/${parent}/[^/]+/`,
      pathNot: `^static/js/${parent}/(${["$1", ...shared].join("|")})/`,
    },
  );

export default {
  forbidden: [
    ...LAYERS.map((path, index) => rule("upward", { path }, { pathNot: LAYERS.slice(0, index + 1) })),
    rule("in-no-layer", { pathNot: LAYERS }, {}),
    rule("cycle", {}, { circular: true }),
    apart("views"),
    apart("boards", "kit"),
    apart("classroom/rooms"),
  ],
  options: { includeOnly: "^static/js/" },
};
