summary: "Follows Amazon's rules for a main image: pure white, 85% fill, a 1600 px square JPEG."
phrases: {says: "amazon, amzn, fba, 亚马逊, 亚麻逊, 美亚, 日亚"}
vars: {size: 1600, fill: 0.85}
steps:
  - tool: replace_background
    params: {color: white}
  - tool: smart_crop
    params: {width: "${size}", height: "${size}", fill: "${fill}"}
output: {format: jpeg, quality: 92, max_bytes: 10MB}
checks:
  background: white
  whole_subject: true
  min_fill: 0.85
  min_edge: 1000
  max_edge: 10000
  max_bytes: 10MB
  format: jpeg
