// Only one question: will the styles work in the browsers of .browserslistrc? Biome does the rest.

/** A browser that ignores one of these loses only a nicety. */
const features = [
  "at-rules.page",
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.align-content.flex_context.start_end",
  "properties.resize",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features, partialImplementation: true, prefix: true } }],
    // What that plugin does not look for.
    "max-nesting-depth": [0, { ignore: ["blockless-at-rules"] }],
    "media-feature-range-notation": "prefix",
  },
};
