summary: "Follows Pinduoduo's rules for a main image: an 800 px square JPEG on white, within 1 MB."
phrases:
  says: >-
    pinduoduo, pdd, 拼多多, 多多, 拼夕夕, 拼dd, 多多店
vars: {size: 800, fill: 0.85}
steps:
  - tool: replace_background
    params: {color: white}
  - tool: smart_crop
    params: {width: "${size}", height: "${size}", fill: "${fill}"}
output: {format: jpeg, quality: 95, max_bytes: 1MB}
checks: {background: white, whole_subject: true, aspect: "1:1", min_edge: 480, max_bytes: 1MB, format: jpeg}
