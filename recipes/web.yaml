summary: Light WebP files for a web page, at most 2000 px on the long edge.
vars: {edge: 2000, quality: 82}
steps:
  - tool: crop_resize
    params: {long_edge: "${edge}", enlarge: false}
output: {format: webp, quality: "${quality}"}
