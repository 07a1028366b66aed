summary: "Follows Taobao's white-background rules: an 800 px square JPEG of 38 to 300 KB, with no shadow."
phrases: {says: "taobao, tmall, 淘宝, 天猫, 1688主图, 淘系, 某宝, 淘宝网, 天猫商城"}
vars: {fill: 0.9}
steps:
  - tool: replace_background
    params: {color: white}
  - tool: smart_crop
    params: {width: 800, height: 800, fill: "${fill}"}
# A plain product on white needs this quality to reach the least size; it is lowered for those that grow too large.
output: {format: jpeg, quality: 98, max_bytes: 300KB}
checks:
  background: white
  whole_subject: true
  width: 800
  height: 800
  min_bytes: 38KB
  max_bytes: 300KB
  format: jpeg
